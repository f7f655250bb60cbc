;;; Act III, The Unrung Bell: its quests and cutscenes. What Highhearth has to say is in folk.sexp.

(defquest unrung-bell
  :label "The Unrung Bell"
  :description "Ambrose Tell cast three bells. The third stops the hour, so that nothing more can be lost. With its sisters broken, he means to ring it."
  :epilogue "The third bell is broken, and it is tomorrow."
  :starts (in-area pass highhearth tarn grove glacier hot-spring mine span foundry crucible summit)
  :objective (in-order
              (any (reach highhearth :ever t) (reach tarn :ever t) (reach summit :ever t)
                   :text "Follow the beacons to Highhearth")
              (any (reach grove :ever t) (reach summit :ever t) :text "Climb the terraces, and cross the Still Tarn")
              (any (reach mine :ever t) (reach summit :ever t) :text "Go by the White Grove, and through the glacier")
              (any (reach foundry :ever t) (reach summit :ever t) :text "Follow the tin to the foundry")
              (reach summit :ever t :text "Climb through the foundry to the summit")
              (until (flag founder-fallen) :text "Stop the Founder")
              (until (flag bell-broken) :text "Break the Unrung Bell"))
  :rewards (sound quest-done :everywhere t))

(defcutscene july
  :shots (:title "The Unrung Bell" :seconds 3)
         ("It is the ninth of July. It has been for some time.")
         ("Tib has gone ahead, with the only blanket. Keep to the fires." :camera wayside-beacon))

;;; The tarn

(defprefab tarn-shore
  (trigger :once t :on-enter (cutscene stopped-battle)))

(defcutscene stopped-battle
  :shots ("Two armies came for the bell. The hour stopped between the order and the blow." :camera battle :seconds 6)
         ("You have brought a little time in with you. Mind whom you brush against."))

;;; The grove. Whoever walks on without choosing has spared the Hart.

(defquest white-hart
  :label "The White Hart"
  :description "The Hart brings the spring up the mountain. This year its herd lies under the snow, and it will not let that melt."
  :epilogue "The grove will remember what you did there."
  :starts (any (in-area grove) (heard reeve hart))
  :objective (in-order (until (flag white-hart-beaten) :text "Bring the White Hart to its knees")
                       (any (until (any (flag hart-spared) (flag hart-slain)))
                            (reach glacier :then (when (not (flag hart-slain)) (run thaw-grove)))
                            :text "Spare it, or kill it"))
  :rewards (sound quest-done :everywhere t) (give-experience 800))

(defprefab grove-threshold
  (trigger :once t :if (not (flag white-hart-beaten)) :on-enter (cutscene hart)))

(defcutscene hart :music music-boss
  :shots (:camera white-hart :zoom 1.25 :seconds 2 :walk ((hero ring)))
         ("It has the whole of a spring in it, and will not put it down." :face ((white-hart hero)))
         (:do (on-each white-hart (sound frost) (particles frost-burst :radius 2)) (shake 0.4)
          :title "The White Hart" :seconds 2.5))

(defdialogue yielded-hart
  :speaker "The White Hart"
  :topics
  (kneeling
    ("It kneels, and the ice runs off it. Under the frost it is only a deer, and very tired.")
    ("Those antlers would buy a farm. It seems to know that, and holds them still for you.")
    :choices ("Let them go. You are late. (Spare it.)" (run thaw-grove) (on-each yielded-hart (run spare-hart)))
             ("Take the antlers. (Kill it.)" (run blight-grove) (on-each yielded-hart (run slay-hart)))))

(defroutine thaw-grove
  (set-flag hart-spared) (transform-area grove) (notice "Spring comes to the White Grove, all at once."))

(defroutine blight-grove
  (set-flag hart-slain) (transform-area grove) (notice "Every leaf in the grove lets go."))

;;; The hermit's handbell

(defquest one-green-place
  :label "One Green Place"
  :description "The Founder's daughter left a handbell on her mother's grave, somewhere behind the ice of the glacier."
  :epilogue "Anwen has her handbell, and has put on her boots."
  :starts (flag handbell-taken)
  :objective (in-order (reach hot-spring :ever t :text "Find the way behind the old tusks, in the glacier")
                       (until (flag handbell-taken) :text "Take the handbell from the graves"))
  :hand-in "Bring it to Anwen, in Highhearth"
  :rewards (sound quest-done :everywhere t) (give-points :skill 1) (give-experience 800))

(defprefab handbell-on-grave
  (label "A Child's Handbell")
  (sprite :sheet "sprites/props/unrung-bell.json" :scale 0.16)
  (body :radius 0.35 :solid nil)
  (light :color "#ffe080" :radius 2 :strength 0.8)
  (usable (sound item-pick-up) (set-flag handbell-taken)
          (notice "Round its lip: FOR ANWEN, WHO IS NEVER QUIET.") (vanish)))

;;; The mine

(defquest tin-and-blood
  :label "Tin and Blood"
  :description "Half of Highhearth digs tin for the Founder. They fight only under the whip."
  :epilogue "The whips are still. Those whom you spared have gone home."
  :starts (in-area mine)
  :objective (kill mine-overseer 5 :text "Kill the overseers, and spare the thralls")
  :notes ("No thrall has died." :if (not (flag thralls-slain)))
         ("There are thralls who will not go home." :if (flag thralls-slain))
  :hand-in "Tell Reeve Brannoch"
  :rewards (sound quest-done :everywhere t) (give-gold 800) (give-experience 1000)
           (when (not (flag thralls-slain 6)) (give-item jewel :rarity rare :levels 2))
           (when (not (flag thralls-slain)) (give-points :attribute 5)))

;;; The bridge. Won or lost, its deck comes back.

(defquest the-crossing
  :label "The Crossing"
  :description "The Founder's sappers have blown the anchor of the Chain Bridge. There is a brake on the far side."
  :epilogue "The brake held, and the winch has hauled the deck back up."
  :time-limit 72
  :objective (until (flag brake-thrown) :text "Reach the winch, before the bridge is gone")
  :rewards (sound quest-done :everywhere t) (give-experience 1000) (give-item boots :rarity rare :levels 2)
           (run mend-bridge) (notice "The brake bites. Link by link, the deck comes up again.")
  :on-failure (run mend-bridge) (notice "The old deck is gone. Ludo's lads sling another, and will not let you forget it."))

(defroutine mend-bridge
  (restore-tiles deck :area span) (restore-tiles rails :area span))

(defcutscene fuse
  :shots ("Behind you, something is fizzing." :camera anchor :walk ((hero first-span)))
         (:do (on-object anchor (sound explosion) (particles fire-burst :radius 2.5)) (shake 1) :seconds 1.2)
         ("Run." :by hero :camera hero :seconds 1.5)
  :then (start-quest the-crossing) (on-object anchor (spawn collapse)))

;;; The last two arenas

(defprefab crucible-threshold
  (trigger :if (not (flag crucible-broken))
    :on-enter (run shut-arena) (when (not (flag crucible-met)) (set-flag crucible-met) (cutscene crucible))))

(defcutscene crucible :music music-boss
  :shots (:camera crucible-golem :zoom 1.25 :seconds 2 :walk ((hero floor)))
         ("Three bells were poured from it. Nobody has told it to stop." :face ((crucible-golem hero)))
         (:do (on-each crucible-golem (sound explosion) (particles fire-burst :radius 2 :height 1.5)) (shake 0.6)
          :title "The Crucible" :seconds 2.5))

(defprefab founders-threshold
  (trigger :if (not (flag founder-fallen))
    :on-enter (run shut-arena) (when (not (flag founder-met)) (set-flag founder-met) (cutscene founder))))

(defcutscene founder :music music-founder
  :shots ("The sun has been about to rise for three weeks." :camera founder :walk ((hero dial)))
         ("Wipe your feet. You have broken two of my bells, and I do not complain. They were bad work." :by founder :face ((founder hero)))
         ("Aldous heard his dead, and Ysolde her drowned, and neither was any happier. One cannot fetch people back." :by founder)
         ("But look: this minute, all over the world, there are people who have not lost anyone yet. I can keep them so." :by founder)
         ("They would like their breakfast." :by hero :face ((hero founder)))
         ("Yes. That is how it starts." :by founder)
         (:do (sound anvil) (shake 0.5) :title "Ambrose Tell, the Founder" :zoom 1.25 :seconds 2.5))

(defprefab unrung-bell
  (label "The Unrung Bell")
  (sprite :sheet "sprites/props/unrung-bell.json")
  (obstacle :width 1.5 :depth 1.5)
  (body :radius 1.1 :solid nil)
  (light :color "#90b8ff" :radius 5 :strength 0.7)
  (usable (cutscene ending) :once t :if (flag founder-fallen) :refusal "Not while he stands"))

;; These two are there only to speak. His corpse may have gone by the time that the bell is struck.
(defprefab anwen-aloft :extends hermit :without (usable obstacle))

(defprefab spent-founder
  (label "Ambrose Tell")
  (sprite :sheet "sprites/creatures/founder.json")
  (heading 90)
  (light :color "#ffd890" :radius 4 :strength 0.5))

(defcutscene ending :music music-ending
  :shots (:fade 1 :seconds 1.5)
         (:do (on-each founder (vanish)) (on-object sill (spawn spent-founder)) (on-each spent-founder (animate death :hold t))
              (when (quest-done one-green-place) (set-flag anwen-came) (on-object foot (spawn anwen-aloft)))
          :camera spent-founder :walk ((hero side)) :seconds 1.5)
         (:fade 0 :face ((hero spent-founder)) :seconds 1.5)
         ("Somebody has come up behind you, ringing a handbell. It is a little flat." :face ((anwen-aloft spent-founder)) :if (flag anwen-came))
         ("That wants tuning. I said that I would... Anwen? You have got so old." :by spent-founder :if (flag anwen-came))
         ("Yes, Da. It was mostly rather nice. Let it go on." :by anwen-aloft :if (flag anwen-came))
         ("...Strike it on the shoulder, then. There is a flaw. I always knew where." :by spent-founder :if (flag anwen-came))
         ("Nobody left. I had nobody left. I am almost sure." :by spent-founder :if (not (flag anwen-came)))
         (:camera bell :face ((hero bell)) :seconds 1)
         (:do (as-object bell (animate death :hold t) (sound explosion) (particles dust :radius 3)
                (flash :color "#fff0d0" :radius 20 :seconds 3))
              (shake 1) (set-flag bell-struck) (transform-area summit) :seconds 2.5)
         ("It breaks without a note. The snow finishes falling, and the sun comes up.")
         (:fade 1 :seconds 2)
         ("In Ashmere, the bell's tongue lies under a thorn tree. The dead lie under everything else, and stay there." :if (flag tongue-buried))
         ("In Ashmere, Hob will not work bronze any more. The thing that he made for you still hums, on the hour." :if (flag tongue-forged))
         ("In Ashmere they sleep through the night, and are late for everything." :if (not (any (flag tongue-buried) (flag tongue-forged))))
         ("Saltmarrow winters well on the wreckers' stores, and does not ask whose they were before." :if (flag stores-shared))
         ("Saltmarrow has a thin winter, and its sons back to share it. Nobody shows a false light on that coast again." :if (flag stores-burnt))
         ("Enid keeps Gannet Light for thirty years more. Every ship that she sees goes by." :if (quest-done keep-the-light))
         ("The Hart takes the spring up the mountain in a single morning. There are primroses on the glacier." :if (flag hart-spared))
         ("Spring finds its own way up, in the end, and later every year. The antlers look well over a fireplace." :if (flag hart-slain))
         ("In Highhearth, every name on the roll grows old." :if (all (quest-started tin-and-blood) (flag thralls-freed) (not (flag thralls-slain))))
         ("In Highhearth, the Reeve reads the roll each year, and waits a moment after some of the names." :if (flag thralls-slain))
         ("Anwen buries her father in the green place, and leaves room. She is in no hurry." :if (flag anwen-came))
         ("Anwen carries one more dinner up the mountain, from habit, and eats it herself, looking at the view." :if (not (flag anwen-came)))
         ("Everyone loses everything, a little at a time, as before. Meanwhile there is breakfast.")
         (:do (on-each anwen-aloft (vanish)) (on-each spent-founder (vanish)) :fade 0 :camera hero :title "Wednesday" :seconds 4)
  :then (set-flag bell-broken))
