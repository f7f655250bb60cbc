;;; The Drowned Bell: Act II's five quests, with their cutscenes and books.

(defquest drowned-bell
  :label "The Drowned Bell"
  :description "A second bell rings under the sea at Saltmarrow, and what the sea took is coming back."
  :epilogue "The second bell is broken, and the sea keeps what it has. Tib has news, in Saltmarrow."
  :starts (in-area causeway saltmarrow)
  :objective (in-order
              (reach saltmarrow :ever t :text "Follow the Drowned Road to Saltmarrow")
              (any (talk harbourwife) (reach fen :ever t) :text "Speak to Dame Ketterly, in the red hall")
              (reach lighthouse :ever t :text "Find a way to Gannet Light")
              (reach cloister :ever t :text "Find the stair to the sunken abbey")
              (reach choir :ever t :text "Follow the ringing down")
              (kill drowned-abbess :text "Silence Mother Ysolde" :then (set-flag abbess-at-rest))
              (until (flag drowned-bell-broken) :text "Break the bell"))
  :rewards (sound quest-done :everywhere t) (give-experience 400) (give-points :skill 1))

(defcutscene saltmarrow
  :shots (:camera pier-head :title "Saltmarrow" :seconds 3)
         ("Out in the bay, and a long way down, something tolls." (sound drowned-toll :everywhere t))
         ("Nobody looks up, you will notice. Ketterly is in the red hall. Wipe your feet."
          :by tib-ashore :camera tib-ashore))

;;; The escort. Failing it costs Tib her pack, and the hero her wares.

(defquest safe-passage
  :label "Safe Passage"
  :description "Tib knows the road to Saltmarrow. So do the wreckers, and they know what she carries."
  :epilogue "Tib and her pack have reached Saltmarrow."
  :starts (all (in-area causeway) (not (visited saltmarrow)))
  :fails (in-area saltmarrow)
  :objective (escort tib-afoot road-end :within 8 :text "Bring Tib alive to the end of the road")
  :on-start (cutscene setting-out)
  :rewards (sound quest-done :everywhere t) (give-experience 150) (give-item jewel :rarity rare)
           (cutscene road-end)
  :on-failure (set-flag tib-off-the-road)
              (notice "Tib will get to Saltmarrow somehow. Her pack will not."))

(defcutscene setting-out
  :shots (:camera hero :title "The Drowned Bell" :seconds 3)
         ("This is the dry road. You should see the other." :by tib-afoot :zoom 1.2
          :face ((tib-afoot hero) (hero tib-afoot)))
         ("Two bridges, and wreckers under both. You go in front and be alarming. I will carry the cheese."
          :by tib-afoot))

(defcutscene road-end
  :shots ("Smell that? Tar and old fish. We are saved." :by tib-afoot :camera tib-afoot)
         ("Have this. It is only slightly cursed. I will see you on the boards." :by tib-afoot)
         (:fade 1 :seconds 0.6)
         (:do (set-flag tib-off-the-road) :seconds 0.6)
         (:fade 0 :camera hero :seconds 0.6))

;;; The wreckers, and the choice

(defquest false-lights
  :label "False Lights"
  :description "Captain Gaff has put out Gannet Light, and hangs lamps of her own where the rocks are."
  :epilogue "Morwen Gaff is dead, and the lens is yours."
  :notes ("Break the gong and the racks first." :if (all (in-area stockade) (not (flag purser-dead))))
  :starts (in-area fen stockade strand hulk)
  :objective (in-order
              (reach stockade :ever t :text "Cross the fen to the wreckers' stockade")
              (kill purser :text "Kill the purser, under the false light")
              (until (flag stores-settled) :text "Decide what becomes of the stores")
              (reach hulk :ever t :text "Follow the strand to the Merry Widow")
              (kill wreck-captain :text "Take the lens from Captain Gaff"))
  :rewards (sound quest-done :everywhere t) (give-experience 250)
           (after 4 (notice "The lens was in her coat. A plank by the cabin leads on to Gannet Rock.")))

(defcutscene stockade
  :shots ("Supper time. Not a blade among them: those are in the racks." :camera gong :seconds 3.5)
         ("One stroke of that gong would change it." :zoom 1.25))

(defdialogue wreckers-stores
  :speaker "The Wreckers' Stores"
  :topics
  (heap
    ("Flour, beef and oil out of a dozen ships: enough to see Saltmarrow through the winter.")
    ("It is also their wages. With it safe in the town, they will stay with Gaff to win it back. With it burnt, there is nothing to stay for.")
    :choices ("Send it to Saltmarrow. (A skill point and better wares, but a fiercer captain.)" shared
              :if (not (flag stores-settled)))
             ("Burn it. (Five attribute points and a weaker captain, but a hungry town.)" burnt
              :if (not (flag stores-settled)))
             ("Leave it for now."))
  (shared "You hang a white shirt from the false light. Within the hour, the first punts are nosing out of the reeds."
    :do (set-flag stores-shared) (set-flag stores-settled) (give-points :skill 1)
        (clear-tiles stores stores-yard) (copy-tiles feast props :area saltmarrow))
  (burnt "The oil helps. Down on the strand, a number of young men stop what they are doing and look at the smoke."
    :do (set-flag stores-burnt) (set-flag stores-settled) (give-points :attribute 5)
        (sound explosion) (shake 0.5) (particles fire-burst :radius 3)
        (copy-tiles burnt stores stores-yard) (copy-tiles vigil props :area saltmarrow)))

(defbook pursers-ledger :size (520 330)
  :texts ("Received of the Sea" 30 26 460 :size 22 :face bold :align center :color "#e8d8b0")
         ("The Patience, of Wick. Flour, 90 sacks. Hands, 11. None kept." 36 84 448 :color "#d8ccb0")
         ("The Good Intent. Beef, oil, one pineapple. Hands, 8. None kept." 36 128 448 :color "#d8ccb0")
         ("The Two Sisters. Slates. Who ships slates? Hands, 6, and a child." 36 172 448 :color "#d8ccb0")
         ("They have begun to come back up the beach. The Captain says to enter them as returns."
          36 236 448 :face italic :color "#c8b890"))

(defcutscene wreck-captain :music music-storm
  :shots (:camera wreck-captain :zoom 1.25 :title "Captain Morwen Gaff" :seconds 2.5
          :face ((wreck-captain hero)))
         ("Wipe your boots. She has been aground six years, but she is still a ship." :by wreck-captain
          :walk ((wreck-captain quarterdeck) (hero waist)))
         ("I want the lens." :by hero :camera hero :zoom 1)
         ("It shone beautifully the night that my brothers drowned. I saw every one of their faces."
          :by wreck-captain :camera wreck-captain :zoom 1.25)
         ("Mine are the honest lights. Run out the guns!"
          (sound cannon :everywhere t) (shake 0.6) (on-each ships-gun (animate attack) (particles gunsmoke :height 0.5))
          :by wreck-captain :zoom 1)
  :then (when (flag stores-burnt) (on-each wreck-captain (inflict deserted)))
        (when (flag stores-shared) (on-each wreck-captain (inflict wrathful))))

(defstatus deserted
  :label "Deserted" :icon "icons/statuses/muffled.png"
  :seconds 100000 :modifiers (weapon-power -15) (spell-power -15))

;;; The defence. If the lamp is broken, Enid has another wick.

(defquest keep-the-light
  :label "Keep the Light"
  :description "The drowned came to grief by a light, and will put out any that they see."
  :epilogue "Gannet Light burns, and the sea has drawn back from the abbey's stair."
  :starts (in-area lighthouse)
  :objective (in-order (until (flag lamp-lit) :text "Climb the rock and light the lamp")
                       (defend great-lamp 80 :text "Keep the lamp burning"))
  :rewards (sound quest-done :everywhere t) (give-experience 250) (give-item :rarity rare :levels 2)
           (cutscene the-ebb)
  :on-failure (set-flag lamp-lit 0) (count lamps-lost) (forget-quest keep-the-light)
              (notice "The lamp is out. Enid is already cutting another wick."))

(defcutscene gannet-light
  :shots (:camera keeper-on-watch :zoom 0.85 :title "Gannet Light" :seconds 2.5)
         ("Up here! The storm has had the lantern room, so I have dragged the lamp down. Bring the lens."
          :by keeper-on-watch :face ((keeper-on-watch hero)))
         ("They will come up both stairs as soon as it is lit. They do not mean any harm. It is only that the last light they saw was a lie."
          :by keeper-on-watch))

(defcutscene the-ebb
  :shots ("Look. They have stopped. They can see where they are."
          (on-each moth (particles spray) (vanish)) :by keeper-on-watch :camera keeper-on-watch)
         (:camera abbey-stair :seconds 2.5)
         ("The beam lies on the water, and the water gets out from under it."
          (sound breaker :everywhere t) (shake 0.5) (copy-tiles ebb ground :area lighthouse)
          (copy-tiles ruins props :area lighthouse)))

;;; The abbey

(defbook novices-register :size (520 330)
  :texts ("The Night Register" 30 26 460 :size 22 :face bold :align center :color "#c8e8e0")
         ("Agnes, abed. Bride, abed. Little Joan, abed, after some discussion." 36 84 448 :color "#c0d8d0")
         ("The sea is very loud. I have locked their door, so that they need not be afraid." 36 136 448 :color "#c0d8d0")
         ("Agnes, late. Bride, late. Little Joan, late." 36 200 448 :color "#c0d8d0")
         ("The last line is repeated, in the same hand, for eleven hundred pages."
          36 252 448 :face italic :color "#a0b8b0"))

(defquest slack-water
  :label "Slack Water"
  :description "The stair to the choir lies at the bottom of a cistern. Three sluices would drain it, but only until the tide turns."
  :epilogue "The cistern is drained, and the stair is bare."
  :time-limit 180
  :objective (in-order (until (flag sluices-open 1) :text "Open three sluices")
                       (until (flag sluices-open 2) :text "Open two more")
                       (until (flag sluices-open 3) :text "Open the last"))
  :rewards (sound quest-done :everywhere t) (give-experience 300) (give-item rune :levels 2)
           (cutscene draining)
  :on-failure (set-flag sluices-open 0) (forget-quest slack-water) (reset-area sluices)
              (sound breaker :everywhere t)
              (notice "The sea throws you back up the stair, and shuts its gates. There will be another tide."))

(defcutscene draining
  :shots (:camera cistern :seconds 2)
         ("With a noise like a long breath, the water goes."
          (sound breaker :everywhere t) (shake 0.6) (restore-tiles ground :area sluices)
          (copy-tiles drained ground :area sluices) (copy-tiles stair props :area sluices)))

(defcutscene drowned-abbess :music music-abbess
  :shots (:camera drowned-bell :zoom 1.2 :seconds 2.5 :walk ((hero crossing))
          :do (on-each drowned-bell (animate attack)) (sound drowned-toll :everywhere t))
         (:camera drowned-abbess :title "Mother Ysolde" :seconds 2.5 :face ((drowned-abbess hero)))
         ("Hush. I am calling the girls in. They are never as late as this." :by drowned-abbess
          :walk ((drowned-abbess nautilus)))
         ("They drowned, Mother. Everyone else is answering." :by hero :camera hero :zoom 1)
         ("Then I must ring louder." (shake 0.6) (sound breaker :everywhere t)
          :by drowned-abbess :camera drowned-abbess))

(defcutscene breaking-the-bell
  :shots ("There are words round the lip: AMBROSE TELL MADE THREE OF US. I AM FOR WHAT THE SEA TOOK."
          :camera source :zoom 1.3)
         ("It takes one blow. It seems to have been waiting."
          (sound drowned-toll :everywhere t) (shake 1) (flash :color "#a0fff0" :radius 12 :seconds 1)
          (particles spout :radius 3) (animate open :hold t))
         ("Far above, all along the shore, the drowned turn round and walk back into the water." :zoom 1)
  :then (set-flag drowned-bell-broken) (finish-quest drowned-bell))
