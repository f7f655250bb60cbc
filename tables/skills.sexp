;;; The heroes' skills. A range such as (4 7 :per-rank 2) grows with each point spent.

(defskill attack
  :icon "icons/skills/attack.png"
  :on-start (sound swing-light))

;; The plain attack of any bow.
(defskill shoot
  :label "Shoot" :icon "icons/skills/piercing-arrow.png"
  :aim point :range 9 :stance shoot
  :effects (sound bow-release) (shoot arrow))

;; The plain attack of any staff or wand.
(defskill spark
  :label "Spark" :icon "icons/skills/firebolt.png"
  :aim point :range 7 :stance cast :haste cast-speed
  :effects (shoot spark))

(defprefab missile
  (sprite :sheet "sprites/effects/arrow.json" :height 0.75)
  (projectile :speed 15 :range 11))

(defprefab arrow :extends missile
  (projectile :on-hit (strike)))

(defprefab spark :extends missile
  (sprite :sheet "sprites/effects/firebolt.json" :scale 0.55)
  (light :color "#ffb060" :radius 2 :strength 0.6)
  (projectile :speed 11 :range 8 :on-hit (strike :type fire) :on-end (particles sparks :height 0.7)))

;;; Blade

(defskill cleave
  :label "Cleave" :icon "icons/skills/cleave.png" :tree "Blade"
  :description "A wide sweep that strikes everything before you."
  :mana 3 :if (wears melee) :refusal "That needs a blade or a mace in hand"
  :on-start (sound swing-heavy)
  :effects (ahead 0.1 (spawn slash)) (in-arc 1.5 :degrees 170 (strike (110 :per-rank 14))))

(defskill bash
  :label "Bash" :icon "icons/skills/bash.png" :tree "Blade" :level 2
  :description "One crushing blow that stuns, and hurls its victim back."
  :mana 4 :cooldown 2 :speed 0.9 :if (wears melee) :refusal "That needs a blade or a mace in hand"
  :on-start (sound swing-heavy)
  :effects (strike (220 :per-rank 35) :then (inflict stun) (knockback 1.2) (shake 0.25)))

(defskill war-cry
  :label "War Cry" :icon "icons/skills/war-cry.png" :tree "Blade" :level 4 :requires (bash)
  :description "Staggers all who hear it, and drives you into a fury."
  :aim self :stance cast :speed 1.3 :mana 8 :cooldown 14
  :effects (sound war-cry) (shake 0.3) (particles dust :radius 3) (noise 10)
           (inflict fury) (in-radius 3 (inflict stun 1.2) (knockback 0.6)))

(defskill whirlwind
  :label "Whirlwind" :icon "icons/skills/whirlwind.png" :tree "Blade" :level 6 :requires (cleave)
  :description "For three seconds, steel whirls round you wherever you go."
  :aim self :speed 2 :mana 14 :cooldown 6
  :if (wears melee) :refusal "That needs a blade or a mace in hand"
  :effects (inflict whirling))

(defskill iron-will
  :label "Iron Will" :icon "icons/skills/aura.png" :tree "Blade" :level 3
  :description "Always with you: more armour, and wounds that close."
  :modifiers (armor (14 :per-rank 10)) (health-regen (0.6 :per-rank 0.4)))

;;; Bow

(defskill multishot
  :label "Multishot" :icon "icons/skills/multishot.png" :tree "Bow"
  :description "A fan of arrows, which widens with practice."
  :aim point :range 8 :stance shoot :mana 3 :if (wears bow) :refusal "That needs a bow"
  :effects (sound bow-release) (shoot light-arrow :count (3 :per-rank 0.5)))

(defprefab light-arrow :extends arrow
  (projectile :on-hit (strike (70 :per-rank 6))))

(defskill piercing-arrow
  :label "Piercing Arrow" :icon "icons/skills/piercing-arrow.png" :tree "Bow" :level 2
  :description "A bolt of winter that passes through a whole rank, and chills it."
  :aim point :range 10 :stance shoot :mana 4 :if (wears bow) :refusal "That needs a bow"
  :effects (sound bow-release) (shoot piercing-arrow))

(defprefab piercing-arrow :extends missile
  (sprite :sheet "sprites/effects/frost-shard.json")
  (trail frost-trail :height 0.75)
  (light :color "#80c0ff" :radius 2.5)
  (projectile :speed 20 :range 13 :pierce 8 :radius 0.25
              :on-hit (strike (150 :per-rank 22) :then (inflict chill))))

(defskill caltrops
  :label "Caltrops" :icon "icons/skills/caltrops.png" :tree "Bow" :level 3
  :description "Poisoned spikes that lame whatever crosses them."
  :aim point :range 5 :stance cast :speed 1.5 :mana 6 :cooldown 4
  :effects (sound trap) (spawn caltrops))

(defprefab caltrops
  (sprite :sheet "sprites/effects/poison-cloud.json" :scale 1.4 :opacity 0.6)
  (lifetime 7)
  (pulse :every 0.5 (in-radius 1.7 (inflict lamed) (damage (2 3 :per-rank 1) :type poison))))

(defskill summon-wolf
  :label "Spirit Wolf" :icon "icons/skills/summon-wolf.png" :tree "Bow" :level 4
  :description "A wolf that stands between you and them. Every third point brings another."
  :aim point :range 3 :stance cast :mana 12 :cooldown 3
  :effects (sound summon) (particles teleport) (summon spirit-wolf :limit (1 :per-rank 0.34)))

(defskill seeker-arrow
  :label "Seeker" :icon "icons/skills/seeker-arrow.png" :tree "Bow" :level 6 :requires (piercing-arrow)
  :description "An arrow that hunts its mark, and splits in three where it bites."
  :aim point :range 10 :stance shoot :mana 7 :cooldown 1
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

;;; Fire and frost

(defskill firebolt
  :label "Firebolt" :icon "icons/skills/firebolt.png" :tree "Fire and Frost"
  :description "A quick dart of flame that sets its mark alight."
  :aim point :range 9 :stance cast :haste cast-speed :mana (2.5 :per-rank 0.2)
  :on-start (sound fire-cast)
  :effects (shoot firebolt))

(defprefab firebolt :extends missile
  (sprite :sheet "sprites/effects/firebolt.json")
  (trail fire-trail :height 0.75 :radius 0.6)
  (light :color "#ff9040" :radius 3.5 :flicker 0.3)
  (projectile :speed 11 :radius 0.2
              :on-hit (damage (6 9 :per-rank 3) :type fire) (inflict burn)
              :on-end (particles fire-burst :radius 0.4 :height 0.6)))

(defskill frost-nova
  :label "Frost Nova" :icon "icons/skills/frost-nova.png" :tree "Fire and Frost" :level 2
  :description "Freezes everything around you where it stands."
  :aim self :stance cast :speed 1.4 :haste cast-speed :mana 8 :cooldown 4
  :effects (sound frost) (spawn frost-burst) (particles frost-burst :radius 2)
           (in-radius 3 (damage (5 8 :per-rank 3) :type frost)
                        (inflict frozen (1.3 :per-rank 0.15)) (inflict chill 4)))

(defskill fireball
  :label "Fireball" :icon "icons/skills/fireball.png" :tree "Fire and Frost" :level 4 :requires (firebolt)
  :description "Bursts where it lands, and burns all who stand near."
  :aim point :range 9 :stance cast :haste cast-speed :mana (9 :per-rank 0.6)
  :on-start (sound fire-cast)
  :effects (shoot fireball))

(defprefab fireball :extends firebolt
  (sprite :sheet "sprites/effects/fireball.json")
  (trail :radius 1)
  (light :radius 5)
  (projectile :speed 9 :radius 0.28 :on-hit ()
              :on-end (sound explosion) (spawn explosion) (particles fire-burst) (shake 0.2)
                      (in-radius 1.6 (damage (10 15 :per-rank 3) :type fire) (inflict burn))))

(defskill flame-pool
  :label "Flame Pool" :icon "icons/skills/flame-pool.png" :tree "Fire and Frost" :level 5 :requires (firebolt)
  :description "Sets the ground alight. Best laid in a doorway."
  :aim point :range 7 :stance cast :haste cast-speed :mana 10 :cooldown 2.5
  :on-start (sound fire-cast)
  :effects (spawn flame-pool))

(defprefab flame-pool
  (sprite :sheet "sprites/effects/ground-fire.json" :scale 1.3)
  (light :color "#ff8030" :radius 5 :flicker 0.4)
  (emitter fire-loop)
  (trail embers :height 0.3)
  (lifetime 6)
  (pulse :every 0.5 (in-radius 1.3 (damage (3 5 :per-rank 1.5) :type fire))))

(defskill teleport
  :label "Teleport" :icon "icons/skills/teleport.png" :tree "Fire and Frost" :level 5 :ranks 4
  :description "Be elsewhere."
  :aim point :range 7 :stance cast :speed 2 :haste cast-speed :mana (12 :per-rank -2) :cooldown 1.5
  :effects (on-self (particles teleport)) (teleport) (on-self (particles teleport) (sound teleport)))

(defskill chain-lightning
  :label "Chain Lightning" :icon "icons/skills/chain-lightning.png" :tree "Fire and Frost"
  :level 7 :requires (frost-nova)
  :description "Leaps from one to the next."
  :aim point :range 8 :stance cast :haste cast-speed :mana (13 :per-rank 1) :cooldown 1
  :effects (sound lightning)
           (chain (5 :per-rank 0.5) :jump 3.5 (beam lightning) (damage (12 26 :per-rank 3) :type lightning)))
