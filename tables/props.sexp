;;; Things to place in Tiled. An object's class names one; `light.radius` and the like override it.

(defprefab brazier
  (sprite :sheet "sprites/props/brazier.json")
  (obstacle :width 0.5 :depth 0.5)
  (light :color "#ffa050" :radius 6.5 :strength 1.3 :flicker 0.35)
  (trail embers :height 1)
  (emitter fire-loop))

(defprefab campfire :extends brazier
  (sprite :sheet "sprites/props/campfire.json")
  (obstacle :width 0.75 :depth 0.75)
  (light :radius 7.5)
  (trail :height 0.3))

(defprefab torch-x
  (sprite :sheet "sprites/props/torch-x.json")
  (light :color "#ffa858" :radius 5 :flicker 0.3)
  (trail embers :height 1.45 :radius 0.6))

(defprefab torch-y :extends torch-x
  (sprite :sheet "sprites/props/torch-y.json"))

;; Opens a short way back to the crypt's nave, which is drawn on the map's two pattern layers.
(defprefab loose-sconce :extends torch-x
  (label "Loose Sconce")
  (light :color "#70e0d0")
  (body :radius 0.4 :solid nil)
  (usable (copy-tiles passage-floor ground)
          (copy-tiles passage-walls walls passage)
          (clear-tiles props (11 11))  ; the coffin that lay across it
          (on-object passage (sound rockfall) (particles dust :radius 1.5))
          (shake 0.4)
          (notice "Somewhere near, stone grinds on stone.")
          :once t))

(defprefab drip
  (emitter drip-loop))

;; A door in a wall that runs along x.
(defprefab door-x
  (label "Door")
  (sprite :sheet "sprites/props/door-x.json")
  (obstacle :width 1 :depth 0.5 :opaque t)
  (body :radius 0.6 :solid nil)
  (usable (sound door) (open) (animate opening :hold t) :once t :on-refusal (sound locked)))

(defprefab door-y :extends door-x
  (sprite :sheet "sprites/props/door-y.json")
  (obstacle :width 0.5 :depth 1))

(defprefab key
  (label "Iron Key")
  (sprite :sheet "sprites/loot/loot.json" :idle key)
  (light :color "#ffe080" :radius 2 :strength 0.8)
  (key :on-taken (sound item-pick-up) (notice "You take an iron key.")))

(defprefab chest
  (label "Chest")
  (sprite :sheet "sprites/props/chest.json")
  (obstacle :width 0.6 :depth 0.6)
  (body :radius 0.4 :solid nil)
  (usable (sound chest) (animate opening :hold t) (after 0.3 (loot chest-drops))
          :once t :on-refusal (sound locked)))

(defprefab barrel
  (label "Barrel")
  (sprite :sheet "sprites/props/barrel.json")
  (obstacle :width 0.5 :depth 0.5)
  (body :radius 0.3 :solid nil)
  (blood splinters)
  (health :max 1 :armor-class wood :on-death (sound barrel-break))
  (loot scraps))

(defprefab urn :extends barrel
  (label "Urn")
  (sprite :sheet "sprites/props/urn.json")
  (blood dust)
  (health :armor-class bone :on-death (sound urn-break)))

;;; What stands for a tile that can be broken. The tile's `prefab` property names it.

(defprefab breakable-wood
  (label "Timber")
  (blood splinters)
  (health :max 1 :armor-class wood :on-death (sound barrel-break) (vanish)))

(defprefab breakable-stores :extends breakable-wood
  (label "Stores")
  (loot scraps))

(defprefab breakable-pot
  (label "Pottery")
  (blood potsherds)
  (health :max 1 :armor-class bone :on-death (sound urn-break) (vanish))
  (loot scraps))

(defprefab breakable-ice
  (label "Ice")
  (blood ice-chips)
  (health :max 60 :armor-class bone
          :on-death (sound urn-break) (sound frost) (particles ice-chips :radius 1.6 :height 1)
                    (shake 0.2) (vanish)))

;;; Shrines and traps

(defprefab shrine
  (label "Shrine")
  (sprite :sheet "sprites/props/shrine.json")
  (obstacle :width 0.75 :depth 0.75)
  (body :radius 0.4 :solid nil)
  (light :color "#70e0d0" :radius 3.5 :strength 0.8 :flicker 0.1)
  (usable (sound shrine) (animate open :hold t) (notice "Someone still listens.")
          (heal 100 :percent t) (restore-mana 100 :percent t) (inflict blessed)
          :once t))

(defprefab spike-trap
  (sprite :sheet "sprites/props/spike-trap.json" :flat t)
  (trigger :who heroes :radius 0.55 :if (not (target (flying)))
           :on-enter (sound trap) (animate attack)
                     (after 0.25 (on-self (in-radius 0.45 :who anyone (damage (6 10)))))))

;;; Things that act on projectiles, whoever shot them.

(defprefab mirror
  (label "Bronze Mirror")
  (sprite :sheet "sprites/effects/mirror.json")
  (body :radius 0.45)
  (deflector reflect))

;; A place to shelter from the Warden's dirge, and a bad one to shoot past.
(defprefab lodestone
  (label "Lodestone")
  (sprite :sheet "sprites/effects/lodestone.json")
  (light :color "#9080ff" :radius 2.5 :strength 0.6)
  (body :radius 0.4)
  (deflector absorb :pull 200 :reach 2.5))

(defprefab prism
  (label "Ember Prism")
  (sprite :sheet "sprites/effects/prism.json")
  (light :color "#ff9040" :radius 4 :flicker 0.3)
  (body :radius 0.45)
  (deflector pass :becomes fireball))
