;;; The two bosses of the coast. Each needs only open floor, and marks every blow before it lands.

(defprefab coast-boss :extends monster
  (theme music-storm :within 13)
  (senses :sight 12 :memory 60)
  (statuses :immune (stun frozen afraid charmed wicker-ward)))

;;; Captain Morwen Gaff: a duel, then her crew and her powder, then every gun at once.

(defprefab wreck-captain :extends coast-boss
  (label "Captain Morwen Gaff")
  (portrait "ui/portraits/wreck-captain.webp")
  (sprite :sheet "sprites/creatures/wreck-captain.json")
  (light :color "#ffc080" :radius 5 :strength 0.7 :flicker 0.1)
  (voice wreck-captain)
  (body :radius 0.6)
  (movement :speed 1.5 :turn-speed 300)
  (health :max 1000 :armor-class flesh
          :on-death (say "Who'll... keep the lights...") (shake 0.6) (on-each powder-keg (vanish))
                    (in-radius 30 (kill) :who allies))
  (experience :worth 450)
  (weapon :skill gaff-sweep :class blade)
  (stats :damage-min 5 :damage-max 8 :armor 20)
  (loot captains-hoard)
  (phases (0.66 (say "All hands! And bring up the powder!") (inflict invulnerable 2) (cast all-hands))
          (0.33 (say "She sank once. She knows the way. EVERY GUN!") (shake 0.8)
                (inflict invulnerable 2) (inflict no-quarter)))
  (brain (when (phase 3) (use crossfire))
         (when (not (phase 3)) (use broadside))
         (when (phase 2) (use powder-kegs) (use all-hands))
         (when (not (target-within 2.5)) (use grapeshot) (use boarding-rush))
         (attack) (stay)))

(defloot captains-hoard
  :always (drop-item :rarity unique) (repeat 2 (drop-item :rarity rare)) (repeat 2 (drop-item gem))
          (repeat 10 (loot coins)))

(defstatus no-quarter
  :label "No Quarter" :icon "icons/statuses/cracked.png" :particles fury
  :seconds 100000 :modifiers (move-speed 25) (skill-cooldown -20))

(defskill gaff-sweep
  :aim point :range 1.3 :tracks nil :timing (0.85 0.5) :haste nil :cooldown 2
  :on-start (sound swing-heavy) (telegraph 0.85 (in-arc 2.4 :degrees 110))
  :effects (in-arc 2.4 :degrees 110 (strike 110)))

(defskill grapeshot
  :aim point :range 7 :stance shoot :tracks nil :timing (1.1 0.6) :haste nil :cooldown 6
  :on-start (sound fuse) (telegraph 1.1 (in-arc 8 :degrees 26))
  :effects (sound cannon) (shake 0.3) (ahead 1.3 (particles gunsmoke :height 1))
           (shoot grape :count 7 :spread 24 :pace (80 110))
           (in-arc 8 :degrees 26 (damage (6 8)) (knockback 1)))

;; Only for show: the marked wedge is what strikes.
(defprefab grape :extends missile
  (sprite :sheet "sprites/effects/firebolt.json" :scale 0.4 :height 1)
  (projectile :speed 30 :range 8))

(defskill boarding-rush
  :aim point :range 8 :tracks nil :timing (0.9 0) :haste nil :cooldown 9
  :on-start (sound wreck-captain-alert) (telegraph 0.9 (in-line 8 :width 1.8))
  :effects (sound dash) (dash 7 :speed 14 :stops t :on-contact (strike 120 :then (knockback 1))))

;; A lane of fire runs both ways from where it is cast.
(defskill cannonade
  :effects (telegraph 1.5 (in-line 10 :width 1.4 (damage (9 12)) (knockback 0.6)
                                   :at-end (beam cannon-fire) (spawn explosion))))
(defskill lane :effects (offset :ahead -0.2 (cast cannonade) (offset :turn 180 (cast cannonade))))

;; Any guns that the deck has go off with the lanes.
(defprefab ships-gun (sprite :sheet "sprites/props/cannon-y.json"))

(defskill gunnery
  :effects (sound fuse :everywhere t)
           (after 1.5 (sound cannon :everywhere t) (shake 0.6)
                  (on-each ships-gun (animate attack) (particles gunsmoke :height 0.5))))

;; Three lanes, with the middle one on the foe.
(defskill three-lanes
  :effects (cast gunnery) (cast lane) (offset :aside 4 (cast lane)) (offset :aside -4 (cast lane)))

(defskill broadside
  :aim point :range 20 :stance cast :timing (0.5 0.6) :haste nil :cooldown 10
  :on-start (say "Fire as she bears!")
  :effects (at-target (offset :heading 90 (cast three-lanes))))

(defskill crossfire
  :aim point :range 20 :stance cast :timing (0.5 0.6) :haste nil :cooldown 10
  :on-start (say "Rake her, fore and aft!")
  :effects (at-target (offset :heading 90 (cast three-lanes)))
           (after 1.7 (at-target (offset :heading 0 (cast three-lanes)))))

(defskill all-hands
  :aim self :range 20 :stance cast :haste nil :cooldown 20
  :effects (sound whistle) (scatter 3 4 (particles dust) (spawn deckhand :limit 4)))

(defskill powder-kegs
  :aim point :range 12 :stance cast :haste nil :cooldown 12
  :effects (sound fuse) (scatter 3 3 (particles dust) (spawn powder-keg)))

;; It goes up when it is struck, or when its fuse runs out. Lead the captain on to it.
(defprefab powder-keg
  (label "Powder Keg")
  (sprite :sheet "sprites/props/keg.json")
  (trail fuse-sparks :height 0.85)
  (light :color "#ffa050" :radius 2 :strength 0.7 :flicker 0.5)
  (blood splinters)
  (body :radius 0.3 :solid nil)
  (health :max 1 :armor-class wood :on-death (cast keg-blast))
  (experience :worth 0)
  (lifetime 6))

(defskill keg-blast
  :effects (sound fuse)
           (telegraph 1.1
                      (in-radius 2 :who anyone
                                 (when (target (is wreck-captain)) (damage 2.5 :percent t :flat t) (inflict winded)
                                       :else (damage (8 11) :type fire) (knockback 1)))
                      (sound explosion) (shake 0.5) (spawn explosion) (particles fire-burst)))

(defstatus winded
  :label "Winded" :icon "icons/statuses/stun.png" :particles stun
  :seconds 2 :stuns t :modifiers (damage-taken 30))

;;; Mother Ysolde: waves with gaps, then her choir, then the water rises.

(defprefab drowned-abbess :extends coast-boss
  (portrait "ui/portraits/drowned-abbess.webp")
  (theme music-abbess)
  (label "Mother Ysolde")
  (sprite :sheet "sprites/creatures/drowned-abbess.json")
  (light :color "#90e0e8" :radius 6 :strength 0.8 :flicker 0.1)
  (trail ripples :radius 2.2)
  (voice drowned-abbess)
  (blood spray)
  (body :radius 0.8)
  (movement :speed 1.1 :turn-speed 200)
  (health :max 1100 :armor-class metal
          :on-death (say "Oh. They were only sleeping. Let them sleep.") (sound drowned-toll :everywhere t)
                    (shake 1) (particles spray :radius 4) (on-each floodwater (vanish))
                    (in-radius 30 (kill) :who allies))
  (experience :worth 600)
  (weapon :skill crozier :class blunt)
  (skills :veil-of-water 1)
  (stats :damage-min 5 :damage-max 8 :frost-resistance 25 :poison-resistance 50)
  (loot abbess-hoard)
  (phases (0.66 (say "Sisters, you are late for vespers.") (inflict invulnerable 2) (cast call-the-choir))
          (0.33 (say "I held the door against the sea. Now let it in.") (sound breaker :everywhere t)
                (shake 0.8) (inflict invulnerable 2) (inflict high-water)))
  (brain (when (phase 3) (use undertow))
         (when (phase 2) (use call-the-choir))
         (use ring-of-waves)
         (when (not (target-within 2.5)) (use waterspouts))
         (attack) (stay)))

(defloot abbess-hoard
  :always (drop-item :rarity unique) (drop-item :rarity set) (repeat 2 (drop-item :rarity rare))
          (drop-item rune :levels 4) (drop-item bell-shard) (repeat 5 (loot coins)))

(defstatus drenched
  :label "Drenched" :icon "icons/statuses/drenched.png" :shade "#a8d0f0"
  :seconds 1.2 :modifiers (move-speed -25))

;; Whoever keeps well away from her does half as much.
(defskill veil-of-water
  :modifiers (damage-taken -50 percent :if (not (enemies-near 4)))
  :reactions (hurt (when (not (enemies-near 4))
                         (on-self (particles spout) (float-text "Veiled from afar" :color "#90d8ff")))
                   :cooldown 4))

(defskill crozier
  :aim point :range 1.2 :tracks nil :timing (0.95 0.6) :haste nil :cooldown 4.5
  :on-start (sound swing-heavy) (telegraph 0.95 (in-arc 2.6 :degrees 100))
  :effects (in-arc 2.6 :degrees 100 (strike 115 :then (knockback 1))) (ahead 1.8 (particles spray :radius 1.5)))

;; Three waves roll out from her, the first at her foe. Stand between them.
(defskill ring-of-waves
  :aim point :range 20 :stance cast :tracks nil :timing (1.4 1.6) :haste nil :cooldown 12
  :on-start (sound drowned-toll) (cast wave) (offset :turn 120 (cast wave)) (offset :turn 240 (cast wave))
  :effects (sound breaker) (shake 0.3))

(defskill wave
  :effects (telegraph 1.4 :color "#40b8ff" (in-arc 11 :degrees 56) (shoot breaker :count 5 :spread 40)))

;; Whoever is drenched has been struck by this wave already.
(defprefab breaker
  (sprite :sheet "sprites/effects/breaker.json" :tint "#b0e0f0" :opacity 0.6)
  (trail sea-foam :height 0.5)
  (projectile :speed 9 :range 11 :radius 0.3 :pierce 99
              :on-hit (when (not (target (has-status drenched)))
                            (damage (7 9) :type frost) (knockback 1.5) (inflict drenched))
              :on-end (particles spray :radius 1.5)))

(defskill waterspout
  :effects (telegraph 1.2 :color "#40b8ff" (in-radius 1 (damage (6 8) :type frost))
                      (sound splash) (particles spout)))

(defskill waterspouts
  :aim point :range 16 :stance cast :timing (0.5 0.5) :haste nil :cooldown 5
  :effects (cast waterspout) (after 0.6 (at-target (cast waterspout))) (after 1.2 (at-target (cast waterspout))))

(defskill call-the-choir
  :aim self :range 20 :stance cast :haste nil :cooldown 35
  :effects (sound hymn :everywhere t) (scatter 3 5.5 (particles spout) (spawn novice :limit 3)))

(defprefab novice :extends chorister
  (label "Drowned Novice")
  (sprite :scale 0.85)
  (voice chorister :pitch 1.2)
  (senses :sight 16 :hearing 16)
  (health :max 9)
  (experience :worth 2)
  (loot flasks)
  (brain (use hymn) (every 4 (use keen)) (stay)))

;; The flood wells up wherever her foes stand, and takes the floor from them piece by piece.
(defstatus high-water
  :label "High Water" :icon "icons/statuses/drenched.png" :particles bubbles
  :seconds 100000 :every 5
  :pulse (in-radius 18 :who heroes
                    (telegraph 1.2 :color "#40b8ff" (in-radius 1.4) (sound splash) (spawn floodwater :limit 8))))

(defprefab floodwater
  (sprite :sheet "sprites/effects/flood.json" :flat t)
  (trail bubbles :radius 3)
  (lifetime 18)
  (pulse :every 0.5 (in-radius 1.2 (damage (1 1.5) :type frost) (inflict chill 0.6))))

;; She draws everyone in, and then the bell comes down.
(defskill undertow
  :aim self :range 20 :stance cast :timing (2.2 2) :haste nil :cooldown 18
  :on-start (sound breaker) (say "Come in, child. Come in.") (in-radius 14 (beam plainsong) (pull 3))
            (telegraph 2.2 (in-radius 3.2))
  :effects (sound drowned-toll) (shake 0.7) (particles spout :radius 3)
           (in-radius 3.2 (damage (10 13) :type frost) (knockback 2)))
