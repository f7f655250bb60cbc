;;; Act I: its quests, and what the people of Ashmere have to say about them.

;;; The bell

;; It begins by itself. Each step gives way to a later one, for those who will not stop to talk.
(defquest hollow-bell
  :label "The Hollow Bell"
  :description "A year ago, Ashmere's bell sank through the chapel floor. Each night it tolls below, and the dead get up."
  :epilogue "The bell is broken. Tonight, Ashmere sleeps."
  :starts (in-area village wilds grotto crypt catacombs caves depths lair)
  :objective (in-order
              (any (talk elder) (reach crypt :ever t) :text "Speak to Elder Orrin, by the fire")
              (reach crypt :ever t :text "Follow the road to the ruined chapel")
              (reach catacombs :ever t :text "Find the stairs beneath the crypt")
              (reach caves :ever t :text "Find the way through the catacombs")
              (reach lair :ever t :text "Follow the tolling down")
              (kill bell-warden :text "Silence the Bell Warden"))
  :rewards (sound quest-done :everywhere t))

;; With no label, these stay out of the log.
(defquest victory
  :starts (all)
  :objective (kill bell-warden)
  :rewards (cutscene warden-falls))

(defquest finale
  :starts (quest-started unrung-bell)
  :objective (until (quest-done unrung-bell))
  :rewards (after 2 (win)))

;; For a save from 0.1.0, in which the game ended with the Warden.
(defquest two-bells-more
  :starts (all (won) (quest-done victory) (not (quest-started unrung-bell)))
  :objective (until (all))
  :rewards (play-on))

(defsound far-bell :files ("sounds/bell-toll.ogg") :volume 0.45 :pitch 0.75 :caption "A bell, far off")

(defcutscene warden-wakes :music music-boss
  :shots (:do (sound bell-toll :everywhere t) (shake 0.6) :walk ((hero edge-of-dial)) :zoom 0.875)
         ("The tower came down whole. Its frame is empty." :camera empty-frame)
         (:camera bell-warden :zoom 1.25 :face ((bell-warden hero)) :seconds 1.5)
         ("IT IS NOT YET THE HOUR. YOU ARE EARLY." :by bell-warden)
         ("Aldous. They are tired. Let go of the rope." :by hero)
         ("THIRTY YEARS, AND I NEVER MISSED ONE." :by bell-warden)
         (:title "The Bell Warden" :zoom 1 :seconds 2.5
          :do (on-each bell-warden (animate cast) (sound bell-toll :everywhere t) (shake 1)
                                   (particles shadow :radius 4))))

(defcutscene warden-falls
  :shots (:camera bell-warden :zoom 1.25 :seconds 2)
         ("I ONLY MEANT... TO CALL THEM HOME." :by bell-warden)
         ("For the first time in a year, nothing is ringing." :camera hero :zoom 1)
         ("Then, a long way off, from the direction of the sea, something answers."
          (sound far-bell :everywhere t)))

;; In the Tolling Depths, each stroke stands some of the fallen up again.
(defprefab tolling
  (pulse :every 20
         (when (not (quest-done hollow-bell))
           (sound far-bell :everywhere t)
           (on-each adventurer (shake 0.4) (scatter 5 5 (particles dust :height 2)))
           (on-each raisable (when (all (health-below 0.001) (chance 0.2))
                               (particles shadow) (revive 0.4))))))

;;; The road on

(defquest the-answer
  :label "The Answer"
  :description "As the Warden fell, another bell answered it."
  :epilogue "There were three bells. The second is under the sea at Saltmarrow."
  :starts (all (quest-done victory) (not (visited causeway)))
  :objective (in-order (any (talk ashmere-pedlar) (reach causeway :ever t) :text "Meet the pedlar in Ashmere")
                       (reach causeway :ever t :text "Take the coast road with Tib")))

(defdialogue ashmere-pedlar
  :speaker "Tib the Pedlar"
  :opens (welcome :once t)
  :topics
  (again "The mule is willing, and the mule is me."
    :choices ("Take me to the coast." (travel causeway) :if (not (visited saltmarrow)))
             ("Take me to Saltmarrow." (travel saltmarrow) :if (visited saltmarrow))
             ("Two bells?" bells)
             ("Not yet."))
  (welcome
    ("You are the one who broke the bell? Only, the night you did, the sea at Saltmarrow started ringing.")
    ("Now everyone they ever lost is coming in on the tide. I have forty pairs of boots to deliver there, and I would like company.")
    :choices-of again)
  (bells "Three, my gran said. One pour, three moulds, and a founder who had just buried his family. She said he cried in the metal."
    :choices-of again))

(defdialogue elder
  :speaker "Elder Orrin"
  :opens (silence :if (quest-done hollow-bell))
         (welcome :once t)
         (confession :if (visited caves) :once t)
  :topics
  (again "Still breathing? Good. We have enough of the other sort."
    :choices ("Where do I find the bell?" way)
             ("Who is ringing it?" warden)
             ("Why do you stay?" stay)
             ("What have the dead left you? (Identify, or gamble.)" (craft raffle))
             ("Will anyone come with me?" company :if (not (has-hireling)))
             ("My companion has fallen. (60 gold)" raised (take-gold 60) (raise-hireling) :if (hireling-fallen))
             ("I will go on alone." alone (dismiss-hireling) :if (has-hireling))
             ("Farewell."))
  (welcome
    ("You came by the road, and at dusk. Then you have met our parents.")
    ("A year ago our bell sank through the chapel floor, tower and all. Every night since, it has tolled down there, and the dead get up to answer it.")
    :choices ("I will silence it." way)
             ("What does it pay?" pay))
  (pay "Forty in gold, which is the whole of the bell fund. And whatever the dead are not using."
    :do (give-gold 40)
    :choices ("That will do. Where is it?" way))
  (way
    ("Take the road out through the Mourning Fields. It ends at the chapel, and the chapel ends in a stair.")
    ("See Hob and Sister Maren before you go. Each has lost something." :if (not (all (heard smith) (heard healer))))
    :choices-of again)
  (warden
    ("Aldous, our ringer. He had the rope round his wrist when the floor gave.")
    ("In thirty years he never missed an hour. I do not suppose that he has now.")
    :choices-of again)
  (stay "Everyone we love is here. Some of them knock."
    :choices-of again)
  (company "Osric stood the grave watch, and can still stand. Wick has shot everything in these woods that was not his. Neither comes for love."
    :choices ("Osric, and his shield. (150 gold)" hired (take-gold 150) (hire shield-bearer))
             ("Wick, and his bow. (150 gold)" hired (take-gold 150) (hire poacher))
             ("Not now." again))
  (hired "Whatever you have outgrown will fit them. Bring them back, in one piece if you can."
    :choices-of again)
  (raised "Maren has seen worse. In this village, getting up again is not the hard part."
    :choices-of again)
  (alone "I will tell them. What they carried is yours."
    :choices-of again)
  (confession
    ("You have been below the catacombs. Then you have seen that the ground did not give way. It was dug.")
    ("After the fever, Aldous had nobody left. He asked me whether a bell could be heard underground. I was busy. I told him: only if it were close enough.")
    :choices ("You could not have known." absolved)
             ("You should have listened." blamed))
  (absolved "No. I tell myself so every night, on the hour."
    :choices-of again)
  (blamed "Yes. Tell him that I said so, if there is anything left to tell."
    :choices-of again)
  (silence "Listen. Crickets. I had forgotten that we had them."
    :choices ("Could it ring again?" recast :if (can-go-on))
    :choices-of again)
  (recast "Bronze remembers. Sleep here one night, and you will wake to it all once more, and worse."
    :choices ("Then I will sleep. (Begin the next difficulty.)" (begin-next-difficulty))
             ("Not yet.")))

;;; The smith

(defquest good-steel
  :label "Good Steel"
  :description "Hob buried the village watch with the swords that he made for them. He would like them put down."
  :epilogue "The watch is stood down, and Hob brings out his better work for you."
  :objective (all (kill skeleton 10 :text "Lay the old watch to rest")
                  (kill brute :text "Kill the brute on the chapel road"))
  :hand-in "Tell Hob the Smith"
  :rewards (sound quest-done :everywhere t) (give-gold 120) (give-experience 120)
           (give-item helm :rarity rare) (reveal grotto))

(defdialogue smith
  :speaker "Hob the Smith"
  :opens (stood-down :if (quest-ready good-steel))
         (welcome :once t)
         (bronze :if (has-item bell-clapper) :once t)
  :topics
  (again "Buying, or just keeping warm?"
    :choices ("Show me your wares." (trade smith))
             ("I have work for your anvil." (craft anvil))
             ("What troubles you?" watch :if (not (quest-started good-steel)))
             ("About the bell's tongue." bronze :if (has-item bell-clapper))
             ("Farewell."))
  (welcome "If you are going out there, you will want better than that. No offence to whoever made it."
    :choices-of again)
  (watch
    ("I buried the village watch with their swords. My best work. It seemed a kindness.")
    ("Now I lie awake and know each blade by its ring. Put ten of them down, and the great swollen thing that stands with them on the chapel road.")
    :choices ("They will rest." again (start-quest good-steel))
             ("Not now." again))
  (stood-down
    ("I heard. It was quieter by ten last night. Here: I made this for their captain, and he had no more use for a head.")
    ("One thing more. We used to draw quenching water from a cave in the far corner of the fields, well off the road. Smugglers used it too, and never came back for their things.")
    :do (finish-quest good-steel)
    :choices-of again)
  (bronze
    ("That is the tongue of the bell. Feel it pull? Maren will want it buried.")
    ("Give it to me instead, and I will make you a weapon of it. But he will feel the hammer, down there, and it will not sweeten his temper.")
    :choices ("Forge it. (A unique weapon, but a fiercer Warden.)" forged :if (has-item bell-clapper))
             ("I will keep it for now." again))
  (forged "It screamed in the fire. Bronze does not, as a rule. Take it away from me."
    :do (take-item bell-clapper) (set-flag tongue-forged)
        (when (wears bow) (give-unique widows-choir)
          :else (when (wears focus) (give-unique winters-patience) :else (give-unique stormtongue)))
        (finish-quest bells-tongue)
    :choices-of again))

;;; The healer, and the choice

(defquest bells-tongue
  :label "The Bell's Tongue"
  :description "Crake the sexton went into the crypt to cut the clapper from the bell. He has not come back, and it has not stopped."
  :epilogue "The tongue is gone for good. You will learn below what came of it."
  :starts (has-item bell-clapper)
  :objective (in-order (kill sexton :text "Find Sexton Crake in the crypt")
                       (collect bell-clapper :text "Take the Bell's Tongue"))
  :hand-in "Give it to Sister Maren, or to Hob"
  :rewards (sound quest-done :everywhere t) (give-experience 250))

(defprefab sexton :extends shaman
  (label "Sexton Crake")
  (sprite :tint "#e0c890" :scale 1.2)
  (health :max 55 :on-death (say "Is it... morning?") (drop-item bell-clapper))
  (experience :worth 70)
  (trigger :radius 5 :once t :on-enter (say "I cut it out! I cut it OUT! Why does it still ring?"))
  (loot rich-drops))

(defdialogue healer
  :speaker "Sister Maren"
  :opens (tongue :if (has-item bell-clapper) :once t)
         (welcome :once t)
         (reproach :if (flag tongue-forged) :once t)
  :topics
  (again "There. Try to bring it all back next time."
    :choices ("I need supplies." (trade healer))
             ("What can you make of these?" (craft bench))
             ("Help me to forget my training. (100 gold)" forgotten
              (take-gold 100) (refund-skills) (refund-attributes) :if (hero-level 3))
             ("Is anyone still out there?" crake :if (not (quest-started bells-tongue)))
             ("About the bell's tongue." tongue :if (has-item bell-clapper))
             ("Farewell."))
  (welcome "Hold still. Mending costs nothing: it is a pleasure to work on someone warm."
    :choices-of again)
  (forgotten "Drink. It tastes of pond, and you will have it all to learn again."
    :choices-of again)
  (crake
    ("Crake, our sexton. He went down in the spring with a saw, to cut the tongue from the bell. That night it rang as ever.")
    ("I hear him some evenings, no deeper than the crypt. If he has the thing, bring it to me.")
    :choices ("I will find him." again (start-quest bells-tongue))
             ("Not now." again))
  (tongue
    ("So he did it, poor man, and it rings with no tongue at all.")
    ("Let me bury it with the rites. What is left of Aldous will feel that, and be slower for it. Hob would make you something sharp instead. It is your neck.")
    :choices ("Bury it. (A skill point, and a weaker Warden.)" buried :if (has-item bell-clapper))
             ("I will keep it for now." again))
  (buried "Earth to earth. There: it has stopped humming. Go with what blessing I have left."
    :do (take-item bell-clapper) (set-flag tongue-buried) (give-points :skill 1)
        (finish-quest bells-tongue)
    :choices-of again)
  (reproach "I heard it from here, when Hob put it in the fire. So did he. I hope that it is a very good weapon."
    :choices-of again))

;; What comes of the choice, whenever the hero next stands in the lair.
(defquest reckoning
  :starts (quest-done bells-tongue)
  :objective (reach lair)
  :rewards (when (flag tongue-buried)
             (on-each bell-warden (inflict muffled))
             (notice "The tolling falters, like a voice with earth in it.")
             :else ((on-each bell-warden (inflict wrathful))
                    (notice "The weapon shivers in your hand. Something below knows it."))))

(defstatus muffled
  :label "Muffled" :icon "icons/statuses/muffled.png" :shade "#c0c8d8"
  :seconds 100000 :modifiers (weapon-power -20) (spell-power -20) (move-speed -10))

(defstatus wrathful
  :label "Wrathful" :icon "icons/statuses/wrathful.png" :shade "#ffc0a0"
  :seconds 100000 :modifiers (weapon-power 15) (spell-power 15) (move-speed 10))
