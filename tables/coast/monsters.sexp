;;; The monsters of the coast, at level 1. Their skills and statuses are in monster-skills.sexp.

;;; The wreckers. What they plan is in ../plans.sexp.

(defprefab wreckers-crew :extends monster
  (voice wrecker)
  (health :armor-class flesh))

;; Little danger until he has his cutlass, so strike first.
(defprefab wrecker :extends wreckers-crew
  (label "Wrecker")
  (sprite :sheet "sprites/creatures/wrecker.json")
  (movement :speed 2)
  (health :max 24)
  (experience :worth 14)
  (weapon :class fists)
  (stats :damage-min 1.5 :damage-max 3 :armor 10)
  (senses :sight 6.5 :fellowship 2)  ; off duty: it takes the gong to rouse the whole camp
  (brain (plan wrecker) (use draw-cutlass) (attack) (search 30) (wander)))

;; Marks a line, and reels in whoever is still on it.
(defprefab harpooner :extends wreckers-crew
  (label "Harpooner")
  (sprite :sheet "sprites/creatures/harpooner.json")
  (voice wrecker :pitch 0.82)
  (body :radius 0.34)
  (movement :speed 1.4)
  (health :max 30)
  (experience :worth 20)
  (weapon :skill harpoon-jab :class blade)
  (stats :damage-min 3 :damage-max 6 :armor 20 :frost-resistance 25)
  (brain (when (not (target-within 1.8)) (use harpoon)) (attack) (search 30) (wander)))

;; Creeps up, and runs for the gong. Where there is none he whistles for help, unless he is caught.
(defprefab lookout :extends wreckers-crew
  (label "Lookout")
  (sprite :sheet "sprites/creatures/lookout.json")
  (light :color "#ffc070" :radius 2 :strength 0.5 :flicker 0.2)
  (voice wrecker :pitch 1.35)
  (body :radius 0.24)
  (movement :speed 2.1)
  (senses :hearing 10 :fellowship 0)
  (health :max 10)
  (experience :worth 18)
  (weapon :class blade)
  (stats :damage-min 2 :damage-max 3)
  (brain (plan lookout)
         (when (not (has-status out-of-breath)) (spy 4) (use whistle-for-help))
         (attack) (search) (wander 4)))

;;; The fen and the shore

;; Nearly proof against everything, but for a moment each time that it strikes.
(defprefab shield-crab :extends monster
  (label "Shield Crab")
  (sprite :sheet "sprites/creatures/shield-crab.json")
  (voice shield-crab)
  (blood sparks)
  (body :radius 0.45)
  (movement :speed 1.5 :turn-speed 300)
  (health :max 22 :armor-class metal :poise 4)
  (experience :worth 22)
  (weapon :skill pinch :class mandibles)
  (stats :damage-min 5 :damage-max 8 :damage-taken 15))

;; Only a ripple, until someone comes near. It drinks until it is made to reel.
(defprefab bog-leech :extends monster
  (label "Bog Leech")
  (sprite :sheet "sprites/creatures/bog-leech.json" :idle lurk)
  (trail ripples)
  (faction monsters :hidden t)
  (voice bog-leech)
  (body :radius 0.28 :solid nil)
  (movement :speed 1.3)
  (senses :sight 4 :hearing 3 :fellowship 0)
  (health :max 18 :armor-class flesh :on-death (after 1.5 (particles spray) (vanish)))
  (experience :worth 13)
  (weapon :skill drink :class mandibles)
  (stats :poison-resistance 75 :fire-resistance -25)
  (loot scraps)
  (brain (when (not (has-status surfaced))
               (when (any (target-within 2.2) (health-below 1)) (use surface))
               (stay))
         (use latch) (attack) (search) (stay)))

;; Bursts a moment after it dies, however it dies, and spares neither side.
(defprefab corpse-candle :extends monster
  (label "Corpse Candle")
  (sprite :sheet "sprites/creatures/corpse-candle.json")
  (light :color "#b0f060" :radius 4 :strength 0.9 :flicker 0.3)
  (trail marsh-fire :height 1.35)
  (voice corpse-candle)
  (blood bone-dust)
  (movement :speed 1.2 :flies t)
  (senses :sight 9)
  (health :max 5 :armor-class bone :on-death (cast candle-burst) (after 1.1 (vanish)))
  (experience :worth 9)
  (weapon :skill gutter)
  (stats :poison-resistance 100)
  (loot scraps)
  (brain (attack) (search) (wander 5 :pause 1)))

;; The first fatal blow only brings it to its knees. Left there, it gets up nearly whole.
(defprefab drowned :extends monster
  (label "Drowned Sailor")
  (sprite :sheet "sprites/creatures/drowned.json")
  (voice drowned)
  (blood spray)
  (body :radius 0.33)
  (movement :speed 1.1 :turn-speed 300)
  (health :max 19 :armor-class flesh)
  (experience :worth 16)
  (weapon :skill anchor-blow :class blunt)
  (skills :second-breath 1)
  (stats :damage-min 4 :damage-max 7 :frost-resistance 25 :poison-resistance 100))

;; Her effigies ward all her friends near them, and she is one of those.
(defprefab marsh-hag :extends monster
  (label "Marsh Hag")
  (sprite :sheet "sprites/creatures/marsh-hag.json")
  (voice marsh-hag)
  (movement :speed 1.4)
  (health :max 28 :armor-class flesh)
  (experience :worth 28)
  (weapon :skill sling-mire)
  (stats :poison-resistance 75)
  (loot caster-drops)
  (brain (use plant-effigy) (keep-distance 2.5 :rest 5) (attack) (search) (stay)))

(defprefab effigy
  (label "Effigy")
  (sprite :sheet "sprites/effects/effigy.json")
  (light :color "#ffb040" :radius 4 :strength 0.7 :flicker 0.15)
  (blood splinters)
  (body :radius 0.25)
  (senses)  ; so that allies and the bot take it for a foe
  (health :max 8 :armor-class wood :on-death (sound barrel-break) (particles splinters))
  (experience :worth 0)
  (stats :fire-resistance -50 :poison-resistance 100)
  (statuses :immune (wicker-ward))
  (lifetime 20)
  (pulse :every 0.6
         (in-radius 4.5 :who allies :most 8
                    (when (not (target (is effigy))) (beam wicker-thread) (inflict wicker-ward)))))

;; Outreaches a sword, and springs back after each stab. A wall behind it is its undoing.
(defprefab gallows-heron :extends monster
  (label "Gallows Heron")
  (sprite :sheet "sprites/creatures/gallows-heron.json")
  (voice gallows-heron)
  (body :radius 0.3)
  (movement :speed 2.1)
  (senses :sight 9)
  (health :max 22 :armor-class flesh :poise 2)
  (experience :worth 17)
  (weapon :skill spear-bill :class arrow)
  (stats :damage-min 3 :damage-max 6)
  (loot scraps)
  (brain (when (target-within 1.2) (skirmish (flee 2) :pause 0.6))
         (attack) (search) (wander 3 :pause 6)))

;;; The abbey

;; Her song heals the others for as long as she holds it. Any blow breaks it off.
(defprefab chorister :extends monster
  (label "Chorister")
  (sprite :sheet "sprites/creatures/chorister.json")
  (light :color "#90d8ff" :radius 2.5 :strength 0.5)
  (voice chorister)
  (blood spray)
  (movement :speed 1.3)
  (health :max 22 :armor-class flesh)
  (experience :worth 24)
  (weapon :skill keen)
  (skills :hymn 1)
  (stats :frost-resistance 25 :poison-resistance 100)
  (loot caster-drops)
  (brain (when (allies-near 7) (use hymn)) (keep-distance 2.5 :rest 5) (attack) (search) (stay)))

;; One becomes two, and each of those three.
(defprefab jellyling :extends monster
  (label "Jellyling")
  (sprite :sheet "sprites/creatures/brine-jelly.json" :scale 0.45)
  (voice brine-jelly :pitch 1.8)
  (blood spray)
  (body :radius 0.17)
  (movement :speed 2)
  (health :max 2.5 :armor-class flesh)
  (experience :worth 1)
  (weapon :skill sting :class fists)
  (stats :damage-min 0.6 :damage-max 1.2 :poison-resistance 100)
  (loot nothing-much))

(defprefab half-jelly :extends jellyling
  (label "Brine Jelly")
  (sprite :scale 0.7)
  (voice brine-jelly :pitch 1.35)
  (body :radius 0.28)
  (movement :speed 1.5)
  (health :max 6 :on-death (particles spray) (spawn jellyling 3 :spread 0.8))
  (experience :worth 3)
  (stats :damage-min 1.5 :damage-max 3))

(defprefab brine-jelly :extends half-jelly
  (sprite :scale 1.05)
  (light :color "#e070e0" :radius 2.5 :strength 0.5)
  (voice brine-jelly :pitch 1)
  (body :radius 0.4)
  (movement :speed 1.1)
  (health :max 14 :on-death (particles spray :radius 1.5) (spawn half-jelly 2 :spread 0.9))
  (experience :worth 12)
  (stats :damage-min 3 :damage-max 5)
  (loot common-drops))

(defloot nothing-much (9) (1 (loot scraps)))
