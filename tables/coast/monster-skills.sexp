;;; What the coast's monsters do. With `:haste nil`, a blow keeps time with its telegraph at any level.

;;; Wreckers

(defstatus armed
  :label "Armed" :icon "icons/skills/attack.png" :seconds 100000
  :modifiers (weapon-power 100 percent)
  :form (sprite :layers (body cutlass)) (weapon :class blade))

(defskill draw-cutlass
  :aim self :range 5 :timing (1 0.2) :haste nil
  :if (not (any (has-status armed) (in-area stockade)))  ; there, the cutlasses are in the racks
  :effects (sound unsheathe) (inflict armed))

(defskill harpoon-jab :range 0.9 :cooldown 1.6 :on-start (sound swing-heavy) :effects (strike))

(defskill harpoon
  :aim point :range 6.5 :tracks nil :timing (1 0.7) :haste nil :cooldown 6
  :on-start (sound swing-heavy) (telegraph 1 (in-line 7.5 :width 0.6))
  :effects (sound chain-hook) (shoot flying-harpoon)
           (in-line 7.5 :width 0.6 (strike 90 :then (beam rope) (pull) (inflict lamed 1.2))))

;; Only for show: the marked line is what strikes.
(defprefab flying-harpoon :extends missile
  (sprite :scale 1.8)
  (projectile :speed 36 :range 7.5))

(defstatus out-of-breath :label "Out of breath" :icon "icons/statuses/hushed.png" :seconds 100000)

(defskill whistle-for-help
  :aim self :range 7 :timing (1.8 0.3) :haste nil :cooldown 3 :if (not (knows alarmed))
  :on-start (sound whistle) (say "Strangers! To me!")
  :effects (inflict out-of-breath) (noise 9) (scatter 2 3 (particles dust) (spawn deckhand)))

;; One who comes when he is called, with his cutlass out.
(defprefab deckhand :extends wrecker
  (label "Deckhand")
  (sprite :layers (body cutlass))
  (senses :sight 16 :hearing 16)
  (health :max 10)
  (experience :worth 2)
  (weapon :class blade)
  (stats :damage-min 2 :damage-max 4)
  (loot flasks)
  (brain (attack) (search) (wander)))

;;; Shield crab

(defstatus exposed
  :label "Exposed" :icon "icons/statuses/exposed.png" :particles soft-spot
  :seconds 2.2 :modifiers (damage-taken 135)
  :form (blood ichor) (health :armor-class chitin))

(defskill pinch
  :aim point :range 0.8 :tracks nil :timing (0.7 1.5) :haste nil :cooldown 3.8
  :on-start (sound shield-crab-alert) (on-self (inflict exposed)) (telegraph 0.7 (in-arc 1.6 :degrees 90))
  :effects (in-arc 1.6 :degrees 90 (strike)))

;;; Bog leech

(defstatus surfaced
  :hidden t :seconds 100000
  :form (sprite :idle idle) (faction :hidden nil) (body :solid t))

(defskill surface
  :aim self :range 12 :stance hit :timing (0 0.3)
  :on-start (sound splash) (particles spray) (inflict surfaced))

(defskill latch
  :aim point :range 3 :tracks nil :timing (0.6 0) :haste nil :cooldown 6 :if (not (target-within 0.6))
  :on-start (telegraph 0.6 (in-radius 0.6))
  :effects (dash :speed 11 :arc 0.4 :then (in-radius 0.6 :most 1 (inflict leeched 1.2))))

(defstatus leeched
  :label "Leeched" :icon "icons/statuses/leeched.png" :shade "#ffb0b0"
  :seconds 0.6 :modifiers (move-speed -60))

(defskill drink
  :range 0.4 :hold 3 :every 0.5 :haste nil :cooldown 4
  :pulse (when (target-within 0.9)
               (inflict leeched) (damage (1 2)) (beam blood-draught) (on-self (heal 8 :percent t))))

;;; Corpse candle

(defskill gutter :range 0.5 :timing (0.2 0) :effects (on-self (kill)))

(defskill candle-burst
  :effects (sound fuse)
           (telegraph 1 :color "#a0f040"
                      (in-radius 1.7 :who anyone (damage (7 10) :type fire) (knockback 0.8))
                      (sound explosion) (shake 0.25) (particles marsh-burst)))

;;; Drowned

(defskill anchor-blow :range 0.7 :on-start (sound swing-heavy) :effects (strike))

(defskill second-breath
  :reactions (dying (when (not (has-status twice-drowned))
                          (on-self (heal 25 :percent t) (inflict twice-drowned) (inflict downed)
                                   (inflict invulnerable 0.5) (sound splash)))))

(defstatus twice-drowned :hidden t :seconds 100000 :shade "#b8d8d0")

(defstatus downed
  :label "Getting up" :icon "icons/statuses/drenched.png" :particles bubbles
  :seconds 3.5 :stuns t :form (sprite :idle retch)
  :reactions (death (animate finished :hold t))
  :on-end (animate rise) (sound drowned-alert) (heal 60 :percent t) (inflict haste 8))

;;; Marsh hag

(defskill plant-effigy
  :aim point :range 8 :timing (0.9 0.4) :haste nil :cooldown 11
  :on-start (sound marsh-hag-alert)
  :effects (offset :turn 70 (ahead 1.6 (sound summon) (particles dust) (summon effigy :limit 2))))

(defstatus wicker-ward
  :label "Warded by an effigy" :icon "icons/statuses/wicker-ward.png" :particles wicker-ring
  :seconds 0.8 :modifiers (damage-taken -70 percent))

(defskill sling-mire
  :aim point :range 6.5 :tracks nil :cooldown 2.8
  :effects (sound poison-spit) (shoot mire-clod))

(defprefab mire-clod :extends poison-spit
  (sprite :tint "#c0a060" :height 0.7)
  (projectile :speed 6 :range 9 :on-hit (damage (3 5) :type poison) (inflict lamed)))

;;; Gallows heron

(defskill spear-bill
  :aim point :range 1.7 :tracks nil :timing (0.55 0.3) :haste nil :cooldown 2
  :on-start (sound swing-light) (telegraph 0.55 (in-line 2.6 :width 0.5))
  :effects (in-line 2.6 :width 0.5 (strike)) (after 0.25 (dash -2 :speed 7)))

;;; Chorister

(defskill hymn
  :aim self :range 12 :timing (0.6 0.3) :haste nil :hold 6 :every 0.6 :cooldown 8
  :if (not (has-status hushed))
  :on-start (sound hymn)
  :pulse (particles song :height 1.3)
         (when (chance 0.3) (sound hymn))
         (in-radius 8 :who allies
                    (when (all (target (health-below 1)) (not (target (is chorister))))
                          (beam plainsong)
                          (when (target (is drowned-abbess)) (heal 0.1 :percent t) :else (heal 10 :percent t))))
  :reactions (hurt (when (not (has-status hushed))
                         (on-self (when (holding hymn) (inflict stun 0.8)) (inflict hushed)))))

(defstatus hushed :label "Hushed" :icon "icons/statuses/hushed.png" :seconds 5)

(defskill keen
  :aim point :range 6.5 :tracks nil :cooldown 2.6
  :effects (sound chorister-hurt) (shoot cold-note))

(defprefab cold-note :extends missile
  (sprite :sheet "sprites/effects/frost-shard.json" :tint "#a0ffe8")
  (trail frost-trail :height 0.75)
  (projectile :speed 5.5 :range 10 :on-hit (damage (3 5) :type frost) :on-end (particles spray :height 0.5)))

;;; Brine jelly

(defskill sting :range 0.4 :cooldown 1.3 :effects (strike :type lightning))
