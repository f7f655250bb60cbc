;;; The things of the mountain, to place in Tiled or to name in a recipe.

;;; Widow's Pass is crossed from fire to fire. The cold slows and wounds, but never kills.

(defstatus warmed
  :label "Warmed" :icon "icons/statuses/burn.png" :seconds 25 :modifiers (move-speed 10))

(defstatus numb
  :label "Numb with Cold" :icon "icons/statuses/chill.png" :shade "#b8d4ff"
  :seconds 3 :modifiers (move-speed -18) (attack-speed -12) (cast-speed -12))

(defprefab bitter-cold
  (pulse :every 2 :delay 2
    :effects (on-each adventurer
               (when (not (has-status warmed))
                 (when (not (has-status numb)) (say "Too cold. I need a fire."))
                 (inflict numb)
                 (when (not (health-below 0.5)) (damage 1.5 :percent t :flat t :type frost))))))

(defprefab hearthside
  (trigger :radius 4 :cooldown 1 :on-enter (cure numb) (inflict warmed)))

(defprefab beacon :extends brazier
  (sprite :sheet "sprites/props/beacon.json")
  (obstacle :width 0.7 :depth 0.7)
  (light :color "#ff9040" :radius 7 :strength 1.1)
  (trail :height 1.3))

(defprefab wayside-beacon :extends beacon
  (trigger :radius 4 :cooldown 1 :on-enter (cure numb) (inflict warmed)))

;;; Ice

;; A click breaks it as surely as a blow does, so nobody is shut in for want of a weapon.
(defprefab ice-wall
  (label "Wall of Ice")
  (sprite :sheet "sprites/props/ice-wall.json")
  (obstacle :width 1 :depth 1 :opaque t)
  (body :radius 0.55 :solid nil)
  (light :color "#70c8ff" :radius 2.5 :strength 0.25)
  (blood ice-chips)
  (health :max 1 :on-death (sound ice-shatter) (particles ice-chips :radius 1.5 :height 0.7))
  (usable (on-self (kill)) :once t))

(defprefab icicles
  (emitter drip-loop)
  (trigger :radius 2.5 :cooldown 4
    :on-enter (at-target (sound ice-crack) (after 0.6 (spawn falling-icicles))
                (telegraph 1 :color "#70c0ff"
                  (sound ice-shatter) (particles ice-chips) (particles frost-burst :radius 0.7)
                  (in-radius 1.1 :who anyone (damage 12 :percent t :type frost) (inflict chill))))))

(defprefab falling-icicles
  (sprite :sheet "sprites/props/icicles.json")
  (lifetime 0.4))

(defparticles spring-steam
  (smoke :count 5 :life (2.5 4) :size (0.6 2) :color "#f0f8f8" :opacity (0 0.16 0.1 0)
         :blend lit :speed (0.05 0.2) :lift (0.2 0.45) :scatter 1.6 :spin 20))

(defprefab warm-water
  (trail spring-steam)
  (trigger :radius 2.8 :cooldown 1 :on-enter (heal 15 :percent t) (restore-mana 15 :percent t)))

(defprefab warm-draught
  (trail spring-steam :radius 0.5)
  (light :color "#d8f0a0" :radius 4.5)
  (trigger :radius 6.5 :once t :on-enter (notice "Behind the ice, something is dripping. It smells of grass.")))

;;; The mine

(defprefab ore-vein
  (label "Seam of Tin")
  (sprite :sheet "sprites/props/ore-vein.json")
  (obstacle :width 0.8 :depth 0.8)
  (body :radius 0.5 :solid nil)
  (blood sparks)
  (health :max 60 :armor-class metal :on-death (sound rockfall) (when (chance 0.3) (drop-item gem)))
  (loot coins))

(defprefab ore-tub
  (sprite :sheet "sprites/props/ore-cart-x.json")
  (obstacle :width 1 :depth 0.7)
  (body :radius 0.55 :solid nil))

;; It runs along its `rail.path`, and stops for nobody. It spares thralls, whose deaths are held against the hero.
(defprefab ore-cart-x
  (sprite :sheet "sprites/props/ore-cart-x.json")
  (light :color "#ffb060" :radius 4 :flicker 0.3)
  (emitter chains :every 2)
  (pulse :every 0.2
    :effects (in-radius 0.6 :who anyone (knockback 1.6)
               (when (not (target (is thrall))) (sound blunt-flesh) (damage 6 :percent t)))))

(defprefab ore-cart-y :extends ore-cart-x
  (sprite :sheet "sprites/props/ore-cart-y.json"))

(defprefab mine-thrall :extends thrall
  (brain :idle ((work ore-vein ore-tub :seconds 6 :on-stroke (at-target (particles sparks :height 0.5))))))

;; He hears anyone who sets foot in his stope.
(defprefab mine-overseer :extends overseer
  (senses :sight 12 :hearing 9))

;;; The bridge

(defprefab bridge-foot
  (trigger :once t :on-enter (cutscene fuse)))

;; It eats the deck from the near end to the far one, in the time that the quest allows.
(defprefab collapse
  (rail :path ((13 15) (77 15)) :speed 0.85)
  (pulse :every 0.8
    :effects (when (quest-active the-crossing)
               (when (tile-is deck (peaks-decals 18) (:radius 2.6)) (sound barrel-break) (shake 0.25))
               (in-radius 2 :who heroes (damage 5 :percent t))
               (clear-tiles deck (:radius 2.6)) (clear-tiles rails (:radius 3))
               (scatter 3 2 (particles splinters))
               :else (vanish))))

(defprefab bridge-winch
  (label "Winch")
  (sprite :sheet "sprites/props/winch.json")
  (obstacle :width 0.8 :depth 1)
  (body :radius 0.6 :solid nil)
  (trigger :radius 3 :on-enter (use))
  (usable (sound chain-hook) (animate opening :hold t) (set-flag brake-thrown) :once t))

;;; The foundry

(defprefab bell-mould :extends urn
  (label "Bell Mould")
  (sprite :sheet "sprites/props/bell-mould.json"))

(defprefab ladle
  (sprite :sheet "sprites/props/ladle.json")
  (obstacle :width 0.9 :depth 0.4)
  (heading 90)
  (light :color "#ff8030" :radius 5 :strength 1.1 :flicker 0.25)
  (pulse :every 3.6
    :effects (when (in-sight adventurer :within 12)
               (after 0.7 (animate attack))
               (ahead 1 (telegraph 1 (sound molten-pour) (particles fire-burst)
                          (in-radius 1.2 :who heroes (damage 12 :percent t :type fire) (inflict burn)))))))

(defprefab portcullis-x
  (label "Grille")
  (sprite :sheet "sprites/props/portcullis-x.json")
  (obstacle :width 1 :depth 0.5 :opaque t)
  (body :radius 0.6 :solid nil)
  (usable (sound chain-hook) (open) (animate opening :hold t) :once t :on-refusal (sound locked)))

(defprefab portcullis-y :extends portcullis-x
  (sprite :sheet "sprites/props/portcullis-y.json")
  (obstacle :width 0.5 :depth 1))

(defprefab quench-winch :extends bridge-winch :without trigger
  (label "Quenching Sluice")
  (light :color "#70b8ff" :radius 3 :strength 0.9)
  (usable (sound chain-hook) (animate opening) (run quench-crucible)
          :once nil :cooldown 20 :if (not (flag crucible-broken)) :refusal "The cistern is dry"))

;;; A boss's gate shuts behind whoever goes in, and stands open while anyone waits outside.

(defprefab arena-gate-y
  (sprite :sheet "sprites/props/portcullis-y.json")
  (obstacle :width 0.5 :depth 1)
  (pulse :every 1
    :effects (when (any (flag founder-fallen) (all (in-area crucible) (flag crucible-broken)))
               (run open-arena))))

(defroutine open-arena
  (on-each arena-gate-y (when (not (is-open)) (sound chain-hook) (open) (animate opening :hold t))))

(defroutine shut-arena
  (on-each arena-gate-y (when (is-open) (sound trap) (close) (animate closing))))

(defprefab gate-opener
  (trigger :cooldown 1 :on-enter (run open-arena)))
