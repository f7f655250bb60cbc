;;; Monsters, at level 1. They grow with the level of their area: see rules.sexp.
;;; Save this file while the game runs, and the living ones change.

(defprefab monster
  (faction monsters)
  (loot common-drops)
  (blood blood)
  (brain (attack) (search) (wander)))

;; Those that a shaman can stand up again.
(defprefab raisable :extends monster)

;; Small, quick and cowardly. They come in numbers.
(defprefab gnawer :extends raisable
  (label "Gnawer")
  (sprite :sheet "sprites/creatures/gnawer.json")
  (voice gnawer)
  (body :radius 0.22)
  (movement :speed 2.7)
  (health :max 7 :armor-class flesh)
  (experience :worth 5)
  (weapon :class claws)
  (stats :damage-min 1 :damage-max 3)
  (loot scraps)
  (brain (when (all (health-below 0.5) (not (allies-near 3 2))) (every 6 (flee)))
         (attack) (search) (group) (wander 3 :pause 2)))

(defprefab skeleton :extends raisable
  (label "Skeleton")
  (sprite :sheet "sprites/creatures/skeleton.json")
  (voice skeleton)
  (blood bone-dust)
  (movement :speed 1.7)
  (health :max 15 :armor-class bone)
  (experience :worth 10)
  (weapon :class blade)
  (stats :damage-min 2 :damage-max 5 :armor 12 :block-chance 10 :poison-resistance 100))

;; Keeps away, and shoots from behind the others.
(defprefab skeleton-archer :extends skeleton
  (label "Skeleton Archer")
  (sprite :sheet "sprites/creatures/skeleton-archer.json")
  (health :max 10)
  (experience :worth 12)
  (weapon :skill bone-shot :class arrow)
  (stats :armor 0 :block-chance 0)
  (brain (keep-distance 2.5 :rest 4) (attack) (search) (stay)))

;; Armoured against steel, and soft to spells.
(defprefab tomb-knight :extends skeleton
  (label "Tomb Knight")
  (sprite :tint "#b9a98f" :scale 1.15)
  (voice skeleton :pitch 0.8)
  (body :radius 0.33)
  (health :max 26 :armor-class metal)
  (experience :worth 22)
  (stats :damage-min 4 :damage-max 7 :armor 60 :block-chance 25 :fire-resistance -25)
  (brain (use shield-slam) (attack) (search) (guard)))

;; Slow, tough, and better killed than fought.
(defprefab zombie :extends monster
  (label "Rotting Dead")
  (sprite :sheet "sprites/creatures/zombie.json")
  (voice zombie)
  (body :radius 0.3)
  (movement :speed 0.9 :turn-speed 300)
  (health :max 26 :armor-class flesh)
  (experience :worth 13)
  (weapon :class fists)
  (stats :damage-min 4 :damage-max 8 :fire-resistance -25 :poison-resistance 100))

;; Bursts a moment after it falls. Step back.
(defprefab bloated :extends zombie
  (label "Bloated Dead")
  (sprite :tint "#b6e07a" :scale 1.15)
  (trail poison-trail :height 0.7)
  (health :max 18 :on-death (after 0.7 (sound poison-spit) (particles poison) (spawn poison-cloud)))
  (experience :worth 15))

;; Fast, and works round to the flanks.
(defprefab hound :extends monster
  (label "Grave Hound")
  (sprite :sheet "sprites/creatures/hound.json")
  (voice hound)
  (body :radius 0.32)
  (movement :speed 3.5)
  (health :max 12 :armor-class flesh)
  (experience :worth 11)
  (weapon :class claws)
  (senses :sight 9 :hearing 3)
  (stats :damage-min 2 :damage-max 4)
  (loot scraps)
  (brain (when (all (area-level 3) (not (target-within 2))) (use pounce))
         (surround) (attack) (search) (group) (wander 4)))

;; Spits from afar, then closes in.
(defprefab spider :extends monster
  (label "Crypt Spider")
  (sprite :sheet "sprites/creatures/spider.json")
  (voice spider)
  (blood ichor)
  (body :radius 0.36)
  (movement :speed 2.4)
  (health :max 14 :armor-class chitin)
  (experience :worth 13)
  (weapon :class mandibles)
  (stats :damage-min 2 :damage-max 4 :armor 20 :poison-resistance 75)
  (brain (when (not (target-within 1.5)) (use spit)) (attack) (search) (wander)))

;; Raises the fallen. Kill it first. `raise-dead` is in demo/rules.py.
(defprefab shaman :extends monster
  (label "Bone Shaman")
  (sprite :sheet "sprites/creatures/shaman.json")
  (light :color "#a070ff" :radius 3 :strength 0.7)
  (voice shaman)
  (movement :speed 1.5)
  (health :max 18 :armor-class flesh)
  (experience :worth 26)
  (weapon :skill shadow-bolt)
  (stats :shadow-resistance 50)
  (loot caster-drops)
  (brain (when (health-below 0.3) (every 8 (flee)))
         (every 4 (raise-dead :within 6))
         (keep-distance 2.5 :rest 5)
         (attack) (search) (stay)))

;; Drains mana, and blinks to whoever keeps their distance.
(defprefab wraith :extends monster
  (label "Wraith")
  (sprite :sheet "sprites/creatures/wraith.json" :opacity 0.85)
  (light :color "#70e0d0" :radius 3 :strength 0.6)
  (voice wraith)
  (blood shadow)
  (movement :speed 1.9)
  (health :max 15)
  (experience :worth 20)
  (weapon :skill drain :class claws)
  (stats :damage-min 3 :damage-max 5 :physical-resistance 30 :poison-resistance 100)
  (loot caster-drops)
  (brain (when (not (target-within 3)) (use blink)) (attack) (search) (wander)))

;; Too wide for a door: fight it from the other side of one.
(defprefab brute :extends monster
  (label "Charnel Brute")
  (sprite :sheet "sprites/creatures/brute.json")
  (voice brute)
  (body :radius 0.6)
  (movement :speed 1.6 :turn-speed 240)
  (health :max 70 :armor-class flesh)
  (experience :worth 55)
  (weapon :skill smash :class blunt)
  (stats :damage-min 7 :damage-max 12 :armor 15)
  (loot rich-drops)
  (brain (when (not (target-within 2.5)) (use trample)) (attack) (search) (wander)))

;; Every blow of the Warden's is marked on the ground before it lands.
(defprefab bell-warden :extends monster
  (label "The Bell Warden")
  (sprite :sheet "sprites/creatures/bell-warden.json")
  (portrait "ui/portraits/bell-warden.webp")
  (light :color "#ff8a50" :radius 6 :strength 0.8 :flicker 0.2)
  (voice bell-warden)
  (theme music-boss :within 13)
  (blood sparks)
  (body :radius 1.2)
  (movement :speed 1.4 :turn-speed 150)
  (senses :sight 11 :memory 60)
  (health :max 1400 :armor-class metal
          :on-death (sound bell-toll :everywhere t) (shake 1) (particles shadow :radius 3)
                    (in-radius 30 (kill) :who allies))
  (experience :worth 500)
  (weapon :skill bell-slam :class blunt)
  (stats :damage-min 5 :damage-max 8 :armor 15 :fire-resistance 25 :poison-resistance 50)
  (statuses :immune (stun frozen afraid charmed))
  (loot warden-drops)
  (phases (0.66 (say "RISE. ALL OF YOU. RISE.") (sound bell-toll :everywhere t) (shake 0.6)
                (inflict invulnerable 4))
          (0.33 (say "THEN LET IT CRACK.") (sound bell-toll :everywhere t) (shake 0.8) (inflict cracked)
                (inflict invulnerable 2) (in-radius 9 (pull 4))))
  (brain (when (phase 3) (use cave-in))
         (when (phase 2) (use toll-the-dead) (use dirge) (use bell-sweep))
         (when (not (target-within 3.5)) (use death-knell) (use falling-stones))
         (attack) (stay)))

(defrules champions
  :modifiers (max-health 220 percent) (weapon-power 30) (spell-power 30)
  :on-death (loot rich-drops))

(defchampion swift
  :label "Swift" :shade "#ffe9a0"
  :modifiers (move-speed 45) (attack-speed 35))

(defchampion ironbound
  :label "Ironbound" :shade "#b0c0d8"
  :modifiers (armor 70))

(defchampion frostbitten
  :label "Frostbitten" :shade "#90c8ff" :if (area-level 2)
  :modifiers (frost-resistance 50)
  :reactions (hit (inflict chill 1.5)))

(defchampion smouldering
  :label "Smouldering" :shade "#ff9a70" :if (area-level 3)
  :modifiers (fire-resistance 50) (fire-damage 3)
  :reactions (death (spawn death-flame)))

(defchampion thirsting
  :label "Thirsting" :shade "#ff8090" :if (all (area-level 3) (not (is skeleton)))
  :modifiers (life-steal 60))
