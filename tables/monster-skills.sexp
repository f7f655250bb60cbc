;;; What monsters do. `:tracks nil` keeps a blow to the spot at which it began, so it can be dodged.

(defskill bone-shot
  :aim point :range 6.5 :tracks nil :cooldown 1.8
  :effects (sound bow-release) (shoot bone-arrow))

(defprefab bone-arrow :extends arrow
  (projectile :speed 9))

(defskill shield-slam
  :cooldown 6 :speed 0.8
  :on-start (sound swing-heavy)
  :effects (strike 130 :then (knockback 1)))

(defskill spit
  :aim point :range 5 :stance cast :tracks nil :cooldown 5
  :effects (sound poison-spit) (shoot poison-spit))

(defprefab poison-spit :extends missile
  (sprite :sheet "sprites/effects/poison-spit.json" :height 0.4)
  (trail poison-trail :height 0.4)
  (light :color "#90e040" :radius 2 :strength 0.6)
  (projectile :speed 6.5 :range 7 :on-hit (inflict poison) :on-end (particles poison :radius 0.5)))

(defprefab poison-cloud
  (sprite :sheet "sprites/effects/poison-cloud.json")
  (light :color "#80d040" :radius 3 :strength 0.5)
  (lifetime 4)
  (pulse :every 0.5 (in-radius 1.2 (inflict poison))))

(defskill shadow-bolt
  :aim point :range 6.5 :stance cast :tracks nil :cooldown 2.4
  :effects (shoot shadow-bolt))

(defprefab shadow-bolt :extends missile
  (sprite :sheet "sprites/effects/shadow-bolt.json")
  (trail shadow-trail :height 0.75)
  (light :color "#9060ff" :radius 3)
  (projectile :speed 5.5 :range 10 :radius 0.2
              :on-hit (damage (4 7) :type shadow) :on-end (particles shadow :radius 0.5 :height 0.6)))

(defskill raise
  :aim corpse :range 5 :stance cast
  :on-start (sound raise-dead)
  :effects (beam soul) (particles shadow) (revive 0.7))

(defskill drain
  :effects (strike :type shadow :then (restore-mana -5) (beam soul)))

(defskill blink
  :aim point :range 7 :stance cast :cooldown 7
  :effects (on-self (particles shadow)) (teleport) (on-self (particles shadow) (sound teleport)))

(defskill smash
  :aim point :range 0.7 :tracks nil :speed 0.85
  :on-start (sound swing-heavy)
  :effects (shake 0.3) (particles dust) (in-radius 0.8 (strike :then (knockback 1))))

;; What a Smouldering champion leaves behind.
(defprefab death-flame :extends flame-pool
  (lifetime 4)
  (pulse :delay 0.8 (in-radius 1.2 (damage (2 4) :type fire))))

;;; The Bell Warden

;; A mark on the ground. Whatever extends it says what happens there when its time is up.
(defprefab warning
  (sprite :sheet "sprites/effects/rune-circle.json" :flat t :tint "#ff5030")
  (light :color "#ff4020" :radius 3 :strength 0.8)
  (lifetime 1.2))

(defskill bell-slam
  :aim point :range 1.2 :tracks nil :speed 0.75 :cooldown 2.2
  :on-start (sound swing-heavy) (spawn slam-warning))

(defprefab slam-warning :extends warning
  (sprite :scale 1.6)
  (lifetime 0.95 :on-end (sound explosion) (shake 0.6) (particles dust :radius 2) (particles sparks)
                         (in-radius 1.4 (strike 150 :then (knockback 1.6)))))

(defskill falling-stones
  :aim point :range 14 :stance cast :cooldown 4
  :on-start (sound bell-toll) (spawn falling-stone) (scatter 3 3 (spawn falling-stone)))

(defprefab falling-stone :extends warning
  (lifetime 1.4 :on-end (sound explosion) (shake 0.3) (spawn explosion) (particles dust)
                        (in-radius 0.9 (damage (8 11)))))

(defskill toll-the-dead
  :aim self :range 20 :stance cast :cooldown 18
  :on-start (sound bell-toll)
  :effects (sound raise-dead) (scatter 3 5 (particles shadow) (spawn risen :limit 5)))

(defprefab risen :extends skeleton
  (senses :sight 14)
  (health :max 9)
  (experience :worth 2)
  (loot flasks))

;; A slow ring of bolts, with gaps to step through.
(defskill dirge
  :aim self :range 20 :stance cast :cooldown 8
  :on-start (sound bell-toll) (particles shadow :radius 2)
  :effects (shoot dirge-note :count 14 :spread 360))

(defprefab dirge-note :extends shadow-bolt
  (projectile :speed 3.5 :range 14 :on-hit (damage (5 7) :type shadow)))

(defskill cave-in
  :aim point :range 20 :stance cast :cooldown 9
  :on-start (sound bell-toll) (shake 0.5) (spawn falling-stone)
            (scatter 6 5 (spawn falling-stone))
            (after 1 (scatter 6 6 (spawn falling-stone))))
