;;; The Hunter's skills. Stamina pays for a burst of them, and is back in a few breaths.

;;; Bow

(defskill multishot
  :label "Multishot" :icon "icons/skills/multishot.png" :tree "Bow" :tags (archery)
  :description "A fan of arrows, which widens with practice."
  :aim point :range 8 :stance shoot :mana 9 :if (wears bow) :refusal "That needs a bow"
  :effects (sound bow-release) (shoot light-arrow :count (3 :per-rank 0.5))
  :modifiers (weapon-power (0 :per-rank 8) :for arrow-rain))

(defprefab light-arrow :extends arrow
  (projectile :on-hit (strike (70 :per-rank 6))))

(defskill piercing-arrow
  :label "Piercing Arrow" :icon "icons/skills/piercing-arrow.png" :tree "Bow" :tags (archery frost) :level 2
  :description "A bolt of winter that passes through a whole rank, and chills it."
  :aim point :range 10 :stance shoot :mana 10 :if (wears bow) :refusal "That needs a bow"
  :effects (sound bow-release) (shoot piercing-arrow)
  :modifiers (weapon-power (0 :per-rank 8) :for aimed-shot))

(defprefab piercing-arrow :extends missile
  (sprite :sheet "sprites/effects/frost-shard.json")
  (trail frost-trail :height 0.75)
  (light :color "#80c0ff" :radius 2.5)
  (projectile :speed 20 :range 13 :pierce 8 :radius 0.25
              :on-hit (strike (150 :per-rank 22) :then (inflict chill))))

(defskill aimed-shot
  :label "Aimed Shot" :icon "icons/skills/aimed-shot.png" :tree "Bow" :tags (archery) :level 4 :requires (piercing-arrow)
  :description "Hold it to draw the bow to its full. What it strikes is marked for death."
  :aim point :range 11 :stance shoot :mana 14 :hold 1 :if (wears bow) :refusal "That needs a bow"
  :on-start (sound charge-up)
  :effects (sound bow-release) (shoot aimed-arrow))

(defprefab aimed-arrow :extends missile
  (sprite :tint "#fff0b0" :scale 1.4)
  (light :color "#ffe8a0" :radius 2.5)
  (projectile :speed 28 :range 14 :pierce 2 :radius 0.25
              :on-hit (strike (320 :per-rank 50 :times (plus 0.3 (amount))))
                      (inflict marked) (knockback 0.8)))

(defskill deadeye
  :label "Deadeye" :icon "icons/skills/deadeye.png" :tree "Bow" :level 3 :ranks 5
  :description "Always with you: you find the gaps in armour, and each gives you breath."
  :modifiers (critical-chance (4 :per-rank 2)) (critical-damage (10 :per-rank 10))
  :reactions (critical (on-self (restore-mana 3)) :cooldown 0.3))

(defskill arrow-rain
  :label "Arrow Rain" :icon "icons/skills/arrow-rain.png" :tree "Bow" :tags (archery) :level 5 :requires (multishot)
  :description "A volley into the air, which comes down for three seconds."
  :aim point :range 8 :stance shoot :mana 22 :cooldown 5 :if (wears bow) :refusal "That needs a bow"
  :effects (sound bow-release) (spawn arrow-rain))

(defprefab arrow-rain
  (sprite :sheet "sprites/effects/arrow-rain.json")
  (lifetime 3)
  (pulse :every 0.4 :delay 0.3 (in-radius 2 (strike (45 :per-rank 7)))))

(defskill seeker-arrow
  :label "Seeker" :icon "icons/skills/seeker-arrow.png" :tree "Bow" :tags (archery) :level 6 :requires (aimed-shot)
  :description "An arrow that hunts its mark, and splits in three where it bites."
  :aim point :range 10 :stance shoot :mana 12 :cooldown 1
  :if (wears bow) :refusal "That needs a bow"
  :effects (sound bow-release) (shoot seeker))

(defprefab seeker-splinter :extends arrow
  (sprite :tint "#ffd870")
  (trail fire-trail :height 0.75 :radius 0.3)
  (projectile :speed 10 :range 7 :homing 400 :on-hit (strike (60 :per-rank 8))))

(defprefab seeker :extends seeker-splinter
  (light :color "#ffd070" :radius 2.5)
  (projectile :range 14
              :on-hit (strike (190 :per-rank 25)) (shoot seeker-splinter :count 3 :spread 120)))

(defskill fire-arrows
  :label "Fire Arrows" :icon "icons/skills/fire-arrows.png" :tree "Bow" :level 8 :requires (deadeye) :choice arrowheads :ranks 5
  :description "Always with you: one arrow in four bursts into flame."
  :reactions (hit (at-target (particles fire-burst :radius 0.7)
                             (in-radius 1.2 (damage (0.5 :per-rank 0.15 :times (amount)) :type fire :flat t)))
                  :for archery :chance 0.25))

(defskill frost-arrows
  :label "Frost Arrows" :icon "icons/skills/frost-arrows.png" :tree "Bow" :level 8 :requires (deadeye) :choice arrowheads :ranks 5
  :description "Always with you: arrows pass through one more, and one in six freezes."
  :modifiers (pierce 1 :for archery) (frost-damage (2 :per-rank 2) :for archery)
  :reactions (hit (inflict frozen 1) :for archery :chance 0.16))

;;; Wild

(defskill tumble
  :label "Tumble" :icon "icons/skills/tumble.png" :tree "Wild" :tags (movement) :level 2 :ranks 3
  :description "Roll clear, whatever you were doing. Nothing can touch you on the way."
  :aim ground :range 3 :timing (0 0) :cancels t :mana (8 :per-rank -3) :cooldown 4 :charges 2
  :effects (sound dash) (on-self (particles dust) (inflict dodging)) (dash (3 :per-rank 0.3) :speed 11 :arc 0.2))

(defskill caltrops
  :label "Caltrops" :icon "icons/skills/caltrops.png" :tree "Wild" :tags (trap) :level 2
  :description "Poisoned spikes that lame whatever crosses them."
  :aim point :range 5 :stance cast :speed 1.5 :mana 14 :cooldown 4
  :effects (sound trap) (spawn caltrops)
  :modifiers (spell-power (0 :per-rank 10) :for blast-trap))

(defprefab caltrops
  (sprite :sheet "sprites/effects/poison-cloud.json" :scale 1.4 :opacity 0.6)
  (lifetime 7)
  (pulse :every 0.5 (in-radius 1.7 (inflict lamed) (damage (2 3 :per-rank 1) :type poison))))

(defskill summon-wolf
  :label "Spirit Wolf" :icon "icons/skills/summon-wolf.png" :tree "Wild" :level 3
  :description "A wolf that stands between you and them. Every third point brings another."
  :aim point :range 3 :stance cast :mana 25 :cooldown 3
  :effects (sound summon) (particles teleport) (summon spirit-wolf :limit (1 :per-rank 0.34)))

(defprefab spirit-wolf
  (label "Spirit Wolf")
  (sprite :sheet "sprites/creatures/hound.json" :tint "#a8d8ff" :opacity 0.85)
  (light :color "#7fb8ff" :radius 2.5 :strength 0.6)
  (voice hound :pitch 1.2)
  (faction heroes)
  (body :radius 0.3)
  (movement :speed 3.8)
  (health :max 20)
  (experience)
  (weapon :class claws)
  (stats :damage-min 2 :damage-max 4 :health-regen 2)
  (brain (follow 9) (attack) (follow 2.5)))

(defskill blast-trap
  :label "Blast Trap" :icon "icons/skills/blast-trap.png" :tree "Wild" :tags (trap fire) :level 4 :requires (caltrops)
  :description "Thrown down, it arms itself, and bursts under the first to come near."
  :aim point :range 6 :stance cast :speed 1.8 :mana 11 :cooldown 2 :charges 3
  :effects (sound trap) (summon blast-trap :limit 5))

(defprefab blast-trap
  (sprite :sheet "sprites/effects/blast-trap.json" :flat t)
  (light :color "#ff6030" :radius 1.2 :strength 0.6)
  (lifetime 30)
  (pulse :delay 0.5 :every 0.1
         (when (enemies-near 1)
           (sound explosion) (spawn explosion) (shake 0.2)
           (in-radius 1.9 (damage (16 24 :per-rank 7) :type fire)) (vanish))))

(defskill smoke
  :label "Smoke" :icon "icons/skills/smoke.png" :tree "Wild" :level 4 :requires (tumble) :ranks 3
  :description "Be lost to them, until you next strike. That blow is all the harder."
  :aim self :stance cast :speed 3 :mana 12 :cooldown 12
  :effects (sound teleport) (particles shadow :radius 2) (inflict hidden (4 :per-rank 1)))

(defskill ballista
  :label "Ballista" :icon "icons/skills/ballista.png" :tree "Wild" :tags (trap archery) :level 6 :requires (blast-trap)
  :description "It shoots as well as you do, with your bow's own bite, until it is broken."
  :aim point :range 3 :stance cast :mana 22 :cooldown 5
  :effects (sound trap) (particles dust) (summon ballista :limit (1 :per-rank 0.34) :proxy t))

(defprefab ballista
  (label "Ballista")
  (sprite :sheet "sprites/effects/ballista.json")
  (faction heroes)
  (body :radius 0.3)
  (blood splinters)
  (health :max 25 :armor-class wood :on-death (particles splinters) (vanish))
  (experience)
  (lifetime 16)
  (pulse :every 0.7 (in-radius 8 :most 1 (face) (sound bow-release) (shoot bolt))))

(defprefab bolt :extends arrow
  (projectile :pierce 1 :on-hit (strike (90 :per-rank 12))))

(defskill beguile
  :label "Beguile" :icon "icons/skills/beguile.png" :tree "Wild" :level 6 :requires (smoke) :ranks 5
  :description "One of them fights for you a while."
  :aim point :range 7 :stance cast :mana 18 :cooldown 8
  :effects (sound summon) (in-radius 1.5 :most 1 (particles heal) (inflict charmed (6 :per-rank 2))))

(defskill pack-leader
  :label "Pack Leader" :icon "icons/skills/pack-leader.png" :tree "Wild" :level 6 :requires (summon-wolf) :ranks 5
  :description "Always with you: all who serve you are hardier, and their bites bleed."
  :modifiers (max-health (20 :per-rank 15) percent :for minions) (weapon-power (15 :per-rank 10) percent :for minions)
  :reactions (hit (inflict bleed) :for minions :chance 0.2))

(deftable effect-phrases
  (effect text)
  (dash "Distance: {tiles}"))
