;;; Those who plan: townsfolk, who keep a day's routine, and the wreckers' camp. F8 shows why.

;;; Townsfolk. A town is its people and these spots, which are points in Tiled.

(defprefab townsfolk
  (body :radius 0.25 :solid nil)
  (movement :speed 1.1)
  (brain (plan townsfolk) (wander 3)))

(defprefab fisher :extends townsfolk (label "Fisher") (sprite :sheet "sprites/creatures/fisher.json"))
(defprefab fishwife :extends townsfolk (label "Fishwife") (sprite :sheet "sprites/creatures/fishwife.json"))
(defprefab miner :extends townsfolk (label "Miner") (sprite :sheet "sprites/creatures/miner.json"))

(defprefab home-spot)     ; a doorstep
(defprefab bed-spot)      ; in a house that can be seen into
(defprefab work-spot)     ; one for each, with a `heading` towards the work
(defprefab store-spot)
(defprefab shelter-spot)
(defprefab meal-spot (body :radius 0.3 :solid nil))  ; they stand in a ring round these two
(defprefab gossip-spot (body :radius 0.3 :solid nil))

(deffact night    :if (hour-between 23 5))
(deffact evening  :if (hour-between 18 23))
(deffact mealtime :if (any (hour-between 6 7.5) (hour-between 12 13.5) (hour-between 18 19.5)))
(deffact raining  :if (weather rain storm blizzard) :lasts (1 6))
(deffact fed      :lasts 100)
(deffact has-news :lasts 40)
(deffact has-food)
(deffact laden)
;; Never true, so that there is always more to do.
(deftable plan-facts (name (lasts 0)) (rested) (dry) (earning) (idling))

(deftable plan-goals
  (name     priority  when                       wants)
  (unload   70        _                          (:laden nil))
  (sleep    60        (:night t)                 (:rested t))
  (shelter  50        (:raining t)               (:dry t))
  (eat      40        (:mealtime t)              (:fed t))
  (gossip   30        _                          (:has-news nil))
  (unwind   20        (:evening t)               (:idling t))
  (work     10        _                          (:earning t)))

(defaction labour :at work-spot :near-home t :room 1 :stance work :seconds (12 22)
  :needs (:laden nil) :gives (:laden t))
(defaction haul :at store-spot :gait carry :seconds 0.6
  :needs (:laden t) :gives (:laden nil :earning t)
  :then (when (chance 0.2) (remember has-news :friends-within 7)))
(defaction fetch-food :at store-spot :seconds 1.5 :gives (:has-food t))
(defaction eat-together :at meal-spot :room 5 :seconds (10 16)
  :needs (:has-food t) :gives (:fed t :has-food nil))
(defaction chat :at gossip-spot :room 4 :seconds (12 18) :gives (:has-news nil :idling t))
(defaction take-cover :at shelter-spot :room 3 :seconds 60 :gives (:dry t))
(defaction go-to-bed :at bed-spot :near-home t :room 1 :seconds 60 :cost 3
  :gives (:rested t :dry t))
(defaction go-indoors :at home-spot :near-home t :indoors t :seconds (15 25) :cost 4
  :gives (:rested t :dry t :fed t))

(defagent townsfolk
  :goals (unload sleep shelter eat gossip unwind work)
  :actions (labour haul fetch-food eat-together chat take-cover go-to-bed go-indoors))

;;; The wreckers lounge unarmed. One who sees a stranger runs for the gong, and then the whole camp arms.
;;; Break the gong, and they come a few at a time. Break the racks, and they come with their fists.

(defprefab alarm-post
  (body :radius 0.45 :solid nil)
  (obstacle :width 0.6 :depth 0.6)
  (health :max 90 :armor-class metal))

(defprefab arms-store
  (body :radius 0.45 :solid nil)
  (obstacle :width 0.6 :depth 0.6)
  (health :max 60 :armor-class wood))

(defprefab lounge-spot (body :radius 0.5 :solid nil))
(defprefab rally-spot (body :radius 0.3 :solid nil))

(deffact intruder :if (has-foe) :lasts 15)
(deffact cornered :if (target-within 1.2))
(deffact armed    :if (has-status armed))
(deffact losing   :if (all (has-foe) (health-below 0.5) (not (allies-near 3 2))))
(deffact alarmed  :lasts 90)
(deffact counted  :lasts 30)  ; a lookout has seen how many they are
(deffact rallied  :lasts 25)
(deffact restless)

(deftable plan-goals
  (name     priority  when                           wants)
  (regroup  40        (:losing t)                    (:rallied t))
  (warn     30        (:intruder t)                  (:alarmed t))
  (muster   21        (:alarmed t :cornered nil)     (:armed t))
  (arm      20        (:intruder t :cornered nil)    (:armed t))
  (stretch  11        (:intruder nil :alarmed nil)   (:restless nil))
  (lounge   10        (:intruder nil :alarmed nil)   (:idling t)))

(defroutine raise-alarm
  (remember alarmed :friends-within 60) (noise 60) (set-flag alarm-raised)
  (as-target (animate attack) (sound gong)) (shake 0.2))

(defaction ring-gong :at alarm-post :room 1 :stance attack :seconds 1
  :gives (:alarmed t) :then (run raise-alarm))
(defaction scout :do (spy 4) :seconds 12 :gives (:counted t))
(defaction report :at alarm-post :stance attack
  :needs (:counted t) :gives (:alarmed t) :then (run raise-alarm))
(defaction fetch-weapon :at arms-store :seconds 0.6
  :gives (:armed t) :then (sound chain-hook) (on-self (inflict armed)))
;; One who gets away gets its breath back, and brings whoever is near.
(defaction fall-back :do (skirmish (retreat rally-spot)) :seconds 10
  :gives (:rallied t) :then (on-self (noise 9) (when (allies-near 4) (heal 25 :percent t))))
(defaction loaf :at lounge-spot :near-home t :room 3 :seconds (15 40) :gives (:idling t :restless t))
(defaction stroll :do (wander 4 :pause 1.5) :seconds (6 10) :gives (:restless nil))

(defagent wrecker
  :goals (regroup warn muster arm stretch lounge)
  :actions (ring-gong fetch-weapon fall-back loaf stroll))

(defagent lookout :goals (warn) :actions (scout report))
