;;; What Act III's monsters do. A marked blow has `:haste cast-speed`, which does not grow with a
;;; monster's level, so that it lands just as its mark runs out.

;;; Rime wolves

(defskill howl
  :aim self :range 10 :stance cast :timing (0.7 0.5) :haste cast-speed :cooldown 6
  :on-start (sound howl)
  :effects (particles howl)
           (in-radius 9 :who allies (when (target (is rime-wolf)) (inflict hunting))))

(defstatus hunting
  :label "Hunting" :icon "icons/statuses/haste.png" :particles rime-breath
  :seconds 6.5 :modifiers (move-speed 45) (attack-speed 70) (weapon-power 25 percent))

;;; Crag rams

(defskill butt
  :cooldown 1.2
  :effects (strike :then (knockback 0.8)))

(defskill ram-charge
  :aim point :range 6 :stance cast :tracks nil :timing (1 0) :haste cast-speed :cooldown 5.5
  :on-start (sound snort) (on-self (particles snow-dust)) (telegraph 1 (in-line 7 :width 1.3))
  :effects (sound dash)
           (dash 6.5 :speed 11 :stops t
                 :on-contact (on-self (inflict well-aimed)) (shake 0.3)
                             (strike 170 :then (knockback 2))
                 :then (when (not (has-status well-aimed))
                         (sound leap-land) (particles snow-dust) (on-self (inflict dazed)))))

(defstatus well-aimed :seconds 0.3 :hidden t)

(defstatus dazed
  :label "Dazed" :icon "icons/statuses/stun.png" :particles stun
  :seconds 3 :stuns t :form (sprite :idle dazed) :modifiers (damage-taken 100))

;;; The stilled

;; Its source is the soldier.
(defroutine wake-stilled
  :effects (when (not (any (has-status woken) (health-below 0.001)))
             (on-self (sound ice-crack) (particles rime-chips :radius 2 :height 0.5)
                      (inflict woken) (inflict thawing))))

(defskill light-sleeper :reactions (hurt (run wake-stilled)))

(defstatus woken
  :seconds 100000 :hidden t
  :form (sprite :idle idle) (faction :hidden nil) (senses :sight 7 :hearing 1.5 :fellowship 3)
        (brain (attack) (search) (stay)))

(defstatus thawing :seconds 0.7 :hidden t :stuns t :particles frozen)

(defskill halberd-thrust
  :range 1.1 :cooldown 1
  :on-start (sound swing-light)
  :effects (strike))

(defskill burst-of-ice
  :effects (on-self
             (sound ice-crack)
             (telegraph 1.1
               (in-radius 1.7 (damage (5 7) :type frost) (inflict chill))
               (sound ice-shatter) (spawn frost-burst) (particles rime-chips :radius 3) (vanish))))

;;; Snow trolls

(defskill troll-flesh :reactions (hurt (on-self (cure knitting) (inflict raw))))

(defstatus raw :seconds 2 :hidden t)

(defstatus knitting
  :label "Knitting" :icon "icons/statuses/knitting.png" :shade "#b0ffc0" :particles knitting
  :seconds 0.7 :every 0.5 :pulse (heal 6 :percent t))

(defskill troll-maul
  :aim point :range 0.9 :tracks nil :timing (0.8 0.5) :haste cast-speed
  :on-start (sound swing-heavy)
            (telegraph 0.8 (in-arc 2 :degrees 110 (strike :then (knockback 1.2)))
                       (shake 0.25) (ahead 1.3 (particles snow-dust))))

(defskill hurl-boulder
  :aim point :range 9 :stance cast :tracks nil :timing (1.2 0.4) :haste cast-speed :cooldown 4
  :on-start (sound snow-troll-hurt) (telegraph 1.2 (in-line 10 :width 1))
  :effects (sound swing-heavy) (shoot troll-boulder))

(defprefab troll-boulder
  (sprite :sheet "sprites/effects/boulder.json" :height 0.5)
  (projectile :speed 12 :range 10 :radius 0.45
              :on-hit (strike 80 :then (knockback 1.5))
              :on-end (sound leap-land) (shake 0.2) (particles snow-dust :radius 1.5)))

;;; Magpie harpies

(defskill swoop
  :aim point :range 5 :tracks nil :timing (0.35 0) :haste cast-speed :cooldown 5
  :on-start (sound magpie-harpy-alert)
  :effects (dash :speed 9 :arc 0.6 :then (in-radius 0.6 :most 1 (cast snatch))))

(defskill snatch
  :effects (strike :then (when (all (target (is adventurer)) (has-gold 200) (not (has-status laden)))
                           (take-gold 200) (sound gold) (float-text "Stolen!" :color "#ffd040")
                           (on-self (inflict laden)))))

;; She gives it back with interest, if she is caught before she has hidden it.
(defstatus laden
  :label "Laden with your gold" :icon "icons/statuses/laden.png" :particles spilt-gold
  :seconds 25 :modifiers (move-speed -25 percent)
  :reactions (death (drop-gold (300 400)))
  :on-end (float-text "Hidden for good" :color "#ffd040"))

;;; Overseers and thralls

(defskill lash
  :aim point :range 2.2 :tracks nil :timing (0.6 0.4) :haste cast-speed :cooldown 1.6
  :on-start (telegraph 0.6 (in-line 3 :width 0.7 (strike :then (inflict lamed))) (sound whip)))

(defskill drive
  :aim self :range 9 :stance cast :timing (0.5 0.4) :haste cast-speed :cooldown 7
  :effects (sound whip)
           (one-of (1 (say "Earn your bread!")) (1 (say "At them, or no candles!")) (3))
           (in-radius 7 :who allies
             (when (target (all (is thrall) (not (has-status cowering)) (not (has-status freed))))
               (inflict driven))))

;; He gives up as soon as he is really hurt, and can then be hurt no more.
(defstatus driven
  :label "Under the whip" :icon "icons/statuses/driven.png" :shade "#ffb0a0" :particles fury
  :seconds 8 :form (faction :serves monsters) (brain (attack) (stay))
  :modifiers (move-speed 40)
  :reactions (hurt (when (health-below 0.75) (on-self (cure driven) (inflict cowering)))))

(defstatus cowering
  :label "Cowering" :icon "icons/statuses/afraid.png"
  :seconds 10 :stuns t :form (sprite :idle cower) (body :solid nil)
  :on-end (heal 100 :percent t))

;; Its source is the thrall.
(defroutine free-thrall
  :effects (when (all (is thrall) (not (has-status freed)) (not (health-below 0.001)))
             (count thralls-freed)
             (on-self (cure driven cowering) (inflict freed) (particles heal))
             (one-of (1 (say "Is it day, up there?")) (1 (say "I had a name. It will come to me."))
                     (1 (say "Sorry about the pick.")) (2))))

(defstatus freed :seconds 100000 :hidden t :form (brain (wander 2) (stay)) (body :solid nil))

;;; Sappers

(defskill bowl-keg
  :aim point :range 6 :stance cast :tracks nil :timing (0.7 0.3) :haste cast-speed :cooldown 6
  :on-start (sound sapper-alert)
  :effects (shoot rolling-keg :pace (10 :times (distance))))

(defprefab rolling-keg
  (sprite :sheet "sprites/effects/lit-keg.json" :height 0.1)
  (trail lit-fuse :height 0.6)
  (projectile :speed 12 :range 8.5 :never-pierces t :on-end (spawn sapper-keg)))

;; It can be knocked about for two seconds. Then its mark appears, and it stays put.
(defprefab sapper-keg
  (label "Lit Keg")
  (sprite :sheet "sprites/effects/lit-keg.json")
  (trail lit-fuse :height 0.6)
  (light :color "#ffa050" :radius 2.5 :flicker 0.6)
  (body :radius 0.25 :solid nil)
  (movement :speed 0)
  (health :armor-class wood :invulnerable t :on-death (vanish))
  (skills :rolls-away 1)
  (pulse :delay 1.8 :every 100
    (inflict about-to-blow) (sound fuse-hiss)
    (telegraph 1.2
      (in-radius 2.2 :who anyone
        (when (target (is monster)) (damage 60 :percent t :flat t :type fire)
              :else (damage 20 :percent t :flat t :type fire))
        (knockback 1.2))
      (sound explosion) (spawn explosion) (particles fire-burst :radius 1.5) (shake 0.4) (vanish))))

(defskill rolls-away
  :reactions (hurt (when (not (has-status about-to-blow)) (sound barrel-break) (dash -3.5 :speed 9))))

(defstatus about-to-blow :seconds 2 :hidden t :shade "#ffb090")

;;; Bronze sentinels

(defskill raise-gong
  :aim point :range 9 :stance guard :timing (0.4 0.2) :haste cast-speed :hold 2.2 :cooldown 6.5
  :on-start (sound gong-raised)
  :pulse (on-self (inflict guarding)))

(defstatus guarding
  :label "Guarding" :icon "icons/statuses/guarding.png" :particles gong-shine
  :seconds 0.35 :form (deflector reflect :becomes gong-echo) :modifiers (block-chance 60)
  :reactions (block (sound gong-raised) :cooldown 0.5))

;; What comes back is the sentinel's own, so that a strong hero is not undone by one shot.
(defprefab gong-echo :extends missile
  (sprite :sheet "sprites/effects/firebolt.json" :scale 0.7 :tint "#ffe080")
  (projectile :speed 9 :on-hit (damage 6 :percent t :flat t) :on-end (particles sparks :height 0.7)))

;;; Slaglings

(defprefab slag
  (sprite :sheet "sprites/effects/molten-pool.json" :flat t :scale 0.55)
  (lifetime 3.5)
  (pulse :delay 0.5 :every 0.5 (in-radius 0.45 (inflict scalded))))

;; However many pools one stands in, it burns the same.
(defstatus scalded
  :label "Scalded" :icon "icons/statuses/burn.png" :particles burning
  :seconds 1 :every 0.5 :pulse (damage 3 :percent t :flat t :type fire))

;;; Silent brothers

(defskill hush
  :aim self :range 3 :stance cast :haste cast-speed :cooldown 12
  :on-start (sound hush))

(defstatus silenced
  :label "Silenced" :icon "icons/statuses/silenced.png" :shade "#c0c0e0"
  :seconds 0.4 :modifiers (silence 1))
