;;; Act II's things to place in Tiled, and the few foes that have names.

;;; The Drowned Road

;; Wreckers rise from the reeds before each bridge.
(defprefab toll
  (trigger :radius 4 :once t
           :on-enter (sound whistle) (notice "\"Toll!\" says someone in the reeds.")
                     (scatter 3 5 (particles spray) (spawn deckhand))
                     (scatter 1 5 (particles spray) (spawn harpooner))))

(defprefab road-end)

;;; The Candle Fen. Not every warm light there is a lamp.

(defprefab marsh-light
  (light :color "#90f070" :radius 6 :strength 0.9 :flicker 0.3)
  (trail marsh-fire :height 0.4))

(defprefab baited-chest :extends chest
  (light :color "#ffc070" :radius 5 :strength 1.2 :flicker 0.2)
  (trail lamp :height 1)
  (trigger :radius 2 :once t :on-enter (run candles-rise)))

;; At the end of a walk of lanterns. Tile 11 is the lantern post, and 5 the skull on its pole.
(defprefab last-lantern
  (trigger :radius 2.5 :once t
           :on-enter (replace-tiles props (fen-props 11) (fen-props 5) (:radius 10))
                     (notice "Nobody has lit a lamp out here for years.")
                     (run candles-rise) (after 3 (run candles-rise))))

(defroutine candles-rise
  (sound raise-dead) (scatter 4 5 (particles marsh-burst) (spawn corpse-candle)))

(defprefab granny-withy :extends marsh-hag
  (label "Granny Withy")
  (sprite :tint "#d8e8a0" :scale 1.25)
  (health :max 90 :on-death (say "They only wanted... somewhere to be going."))
  (experience :worth 110)
  (trigger :radius 7 :once t :on-enter (say "Followed the pretty lights, did we? They all do."))
  (loot rich-drops))

;;; The stockade

(defprefab gong :extends alarm-post
  (label "Gong")
  (sprite :sheet "sprites/props/gong.json")
  (blood sparks)
  (health :on-death (sound ward-break) (particles splinters)
                    (notice "Nobody will ring that again.") (vanish)))

(defprefab weapon-rack :extends arms-store
  (label "Weapon Rack")
  (sprite :sheet "sprites/props/weapon-rack.json")
  (blood splinters)
  (health :on-death (sound barrel-break) (particles splinters) (vanish)))

(defprefab purser :extends harpooner
  (label "Purser Scrimp")
  (sprite :tint "#f0c890" :scale 1.2)
  (health :max 110 :on-death (say "It's all... written down...") (set-flag purser-dead))
  (experience :worth 120)
  (trigger :radius 6 :once t :on-enter (say "Nothing leaves this yard without a chit!"))
  (loot rich-drops))

(defprefab wreckers-stores
  (label "The Wreckers' Stores")
  (hotspot :height 1.2 :reach 2.6)
  (usable (talk wreckers-stores) :if (all (flag purser-dead) (not (flag stores-settled)))))

(defprefab pursers-ledger
  (label "The Purser's Ledger")
  (hotspot :height 1)
  (usable (read pursers-ledger)))

(defprefab keg :extends barrel
  (label "Powder Keg")
  (sprite :sheet "sprites/props/keg.json")
  (health :on-death (cast keg-blast)))

;;; The strand

;; A tide in eight beats. The map draws the shore on a pattern layer for each of three heights.
(defprefab tide
  (pulse :every 11
         (count tide)
         (when (flag tide 8) (set-flag tide 0) (copy-tiles low-water ground) (restore-tiles jetsam)
                             (notice "Low water. The flats are bare.")
           :else (when (flag tide 7) (copy-tiles half-tide ground)
                   :else (when (not (flag tide 6)) (run flood-tide))))))

(defroutine flood-tide
  (when (flag tide 5) (copy-tiles high-water ground) (clear-tiles jetsam)
                      (sound breaker :everywhere t)
    :else (when (flag tide 4) (copy-tiles half-tide ground)
                              (notice "The tide has turned. Get off the flats."))))

(defprefab old-ballast :extends shield-crab
  (label "Old Ballast")
  (sprite :tint "#f0d080" :scale 1.3)
  (body :radius 0.5)
  (health :max 100)
  (experience :worth 130)
  (loot rich-drops))

(defprefab wreckers-hoard :extends chest
  (label "The Wreckers' Hoard")
  (light :color "#ffd070" :radius 4.5)
  (usable :effects (sound chest) (animate opening :hold t)
                   (after 0.3 (drop-item :rarity unique) (drop-item gem) (repeat 8 (loot coins)))))

;;; The Merry Widow

(defprefab cannon-y :extends ships-gun
  (obstacle :width 0.6 :depth 1))

(defprefab cannon-x :extends cannon-y
  (sprite :sheet "sprites/props/cannon-x.json")
  (obstacle :width 1 :depth 0.6))

;;; Gannet Light. The flag `lamp-lit` says which of the two lamps stands on the terrace.

(defprefab dark-lamp-stand (spawner dark-lamp (not (flag lamp-lit))))
(defprefab great-lamp-stand (spawner great-lamp (flag lamp-lit) :on-come (sound fire-cast)))

(defprefab dark-lamp
  (label "Light the Lamp")
  (sprite :sheet "sprites/props/dark-lamp.json")
  (light :color "#a0c0ff" :radius 3 :strength 0.6)
  (body :radius 0.6)
  (usable (set-flag lamp-lit) (flash :color "#fff0c0" :radius 14 :seconds 1)
          (notice "All round the rock, the sea stands up.")
          (on-each keeper-on-watch (scatter 3 4 (particles spout) (spawn moth)))))

(defprefab great-lamp
  (label "The Great Lamp")
  (sprite :sheet "sprites/props/great-lamp.json")
  (light :color "#ffd890" :radius 12 :strength 1.4 :flicker 0.12)
  (emitter fire-loop)
  (blood sparks)
  (faction heroes)
  (body :radius 0.6)
  (experience :worth 0)  ; so that it grows with the area, as its foes do
  (health :max 420 :armor-class metal :on-death (sound ward-break) (vanish))
  (pulse :every 2 (when (quest-active keep-the-light) (noise 30)
                    :else (on-self (set-invulnerable)))))

;; Where the drowned climb out while the lamp is being kept. Fewer come after each loss.
(defprefab surf
  (pulse :every 10
         (when (all (flag lamp-lit) (quest-active keep-the-light))
           (sound breaker) (particles spout :radius 2)
           (spawn moth :limit 5)
           (when (not (flag lamps-lost 2)) (spawn moth :spread 1 :limit 5))
           (when (not (flag lamps-lost))
             (one-of (3 (spawn moth :limit 5)) (1 (spawn chorister :limit 4)))))))

;; A drowned sailor who cares only for the light.
(defprefab moth :extends drowned
  (movement :speed 1.7)
  (experience :worth 4)
  (brain (attack) (search 60) (wander)))

;;; The abbey

(defprefab clam
  (sprite :sheet "sprites/props/clam.json")
  (obstacle :width 0.75 :depth 0.75)
  (light :color "#ffe0d0" :radius 6 :strength 0.9 :flicker 0.08))

(defprefab amphora :extends urn
  (label "Amphora")
  (sprite :sheet "sprites/props/amphora.json"))

(defprefab grille-x :extends door-x
  (label "Grille")
  (sprite :sheet "sprites/props/grille-x.json")
  (obstacle :opaque nil)
  (usable :effects (run lower-grille)))

(defprefab grille-y :extends grille-x
  (sprite :sheet "sprites/props/grille-y.json")
  (obstacle :width 0.5 :depth 1))

(defroutine lower-grille (sound chains) (open) (animate opening :hold t))

;; It rises behind whoever goes in, but can always be lowered again: nobody is shut out.
(defprefab choir-grille :extends grille-x
  (usable :once nil :if (not (is-open))))

(defprefab novices-register
  (label "The Novices' Register")
  (hotspot :height 1.2)
  (usable (read novices-register)))

;; The map draws the water on three pattern layers. Losing resets the area, and this with it.
(defprefab tide-mark
  (trigger :once t :if (not (quest-started slack-water))
           :on-enter (start-quest slack-water) (sound breaker :everywhere t) (shake 0.5)
                     (after 30 (when (quest-active slack-water) (copy-tiles ankle-deep ground)
                                     (run water-rises) (notice "The water is at your ankles.")))
                     (after 80 (when (quest-active slack-water) (copy-tiles knee-deep ground)
                                     (run water-rises) (notice "The water is at your knees.")))
                     (after 130 (when (quest-active slack-water) (copy-tiles waist-deep ground)
                                      (run water-rises) (notice "The water is at your belt.")))))

(defroutine water-rises
  (sound breaker :everywhere t) (shake 0.4)
  (on-each sluice-wheel (particles spout :radius 2)))

(defprefab sluice-wheel
  (label "Sluice Wheel")
  (sprite :sheet "sprites/props/sluice-wheel.json")
  (light :color "#ff9850" :radius 5 :flicker 0.1)
  (obstacle :width 0.6 :depth 0.6)
  (body :radius 0.5 :solid nil)
  (usable (sound chains) (animate opening :hold t) (shake 0.4) (count sluices-open)
          (sound breaker) (scatter 2 3 (particles spout) (spawn half-jelly))
          :once t))

(defprefab drowned-bell
  (label "The Drowned Bell")
  (sprite :sheet "sprites/props/drowned-bell.json")
  (light :color "#70e8dc" :radius 6 :flicker 0.15)
  (obstacle :width 2 :depth 1)
  (body :radius 1 :solid nil)
  (pulse :every 9 (when (not (flag abbess-at-rest)) (animate attack) (sound drowned-toll)
                    :else (when (flag drowned-bell-broken) (animate open :hold t))))
  (usable (cutscene breaking-the-bell) :once t
          :if (all (any (flag abbess-at-rest) (cleared choir)) (not (flag drowned-bell-broken)))
          :refusal "It is not yours to touch"))
