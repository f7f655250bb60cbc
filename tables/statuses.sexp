;;; Statuses, and the animations that effects leave behind.

(defstatus poison
  :label "Poisoned" :icon "icons/statuses/poison.png" :shade "#a0e070" :particles poison
  :seconds 4 :pulse (damage 1.2 :type poison))

(defstatus burn
  :label "Burning" :icon "icons/statuses/burn.png" :particles burning
  :seconds 2 :pulse (damage (0.7 :per-rank 0.4) :type fire))

(defstatus chill
  :label "Chilled" :icon "icons/statuses/chill.png" :shade "#9cc8ff"
  :seconds 2.5 :modifiers (move-speed -35) (attack-speed -25) (cast-speed -25))

(defstatus frozen
  :label "Frozen" :icon "icons/statuses/chill.png" :shade "#70b0ff" :particles frozen
  :seconds 1.5 :stuns t)

(defstatus stun
  :label "Stunned" :icon "icons/statuses/stun.png" :particles stun
  :seconds 1.5 :stuns t)

(defstatus lamed
  :label "Lamed" :icon "icons/skills/caltrops.png" :shade "#c0e0a0"
  :seconds 1 :modifiers (move-speed -55))

(defstatus fury
  :label "Fury" :icon "icons/skills/war-cry.png" :particles fury
  :seconds 10 :modifiers (weapon-power (30 :per-rank 10)) (attack-speed (20 :per-rank 3)))

;; An aura is a status whose pulse reaches those around its bearer.
(defstatus whirling
  :label "Whirlwind" :icon "icons/skills/whirlwind.png"
  :seconds 3 :every 0.3
  :pulse (sound whirlwind) (spawn whirl) (in-radius 1.5 (strike (55 :per-rank 9))))

(defstatus mending
  :label "Mending" :icon "icons/items/health-potion.png"
  :seconds 2 :every 0.25 :pulse (heal 4 :percent t))

(defstatus haste
  :label "Haste" :icon "icons/statuses/haste.png"
  :seconds 4 :modifiers (move-speed 25) (attack-speed 25) (cast-speed 25))

(defstatus blessed
  :label "Blessed" :icon "icons/statuses/buff.png" :particles blessed
  :seconds 60 :modifiers (weapon-power 35) (spell-power 35) (armor 30) (mana-regen 2))

(defstatus cracked
  :label "Cracked" :icon "icons/statuses/cracked.png" :shade "#ffb090" :particles fury
  :seconds 100000 :modifiers (move-speed 35) (attack-speed 20))

(defprefab slash
  (sprite :sheet "sprites/effects/slash.json" :scale 1.2)
  (lifetime 0.24))

(defprefab whirl
  (sprite :sheet "sprites/effects/whirl.json" :scale 1.1)
  (lifetime 0.3))

(defprefab explosion
  (sprite :sheet "sprites/effects/explosion.json")
  (lifetime 0.68))

(defprefab frost-burst
  (sprite :sheet "sprites/effects/frost-burst.json" :scale 1.5)
  (lifetime 0.58))

(defprefab level-up-glow
  (sprite :sheet "sprites/effects/level-up.json")
  (lifetime 1.18))
