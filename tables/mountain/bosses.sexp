;;; Act III's bosses. Each needs only open floor, about 16 tiles across, and marks every heavy blow.

(defprefab mountain-boss :extends monster
  (theme music-boss :within 13)
  (senses :sight 11 :memory 60)
  (statuses :immune (stun frozen afraid charmed)))

(defloot mountain-hoard
  :always (drop-item :rarity unique) (repeat 2 (drop-item :rarity rare)) (drop-item rune :levels 4)
          (repeat 2 (loot flasks)) (repeat 5 (loot coins)))

;;; The White Hart holds the winter in the grove. It charges, then calls its herd, then the ice.

(defprefab white-hart :extends mountain-boss
  (label "The White Hart")
  (portrait "ui/portraits/white-hart.webp")
  (sprite :sheet "sprites/creatures/white-hart.json")
  (light :color "#a0d8ff" :radius 6 :strength 0.7)
  (voice white-hart)
  (blood rime-chips)
  (body :radius 0.75)
  (movement :speed 1.6 :turn-speed 300)
  (health :max 1000 :armor-class flesh
          :on-death (set-flag white-hart-beaten)
                    (particles snow-dust :radius 3) (spawn yielded-hart) (vanish))
  (experience :worth 450)
  (weapon :skill antler-toss :class blade)
  (stats :damage-min 5 :damage-max 7 :frost-resistance 30)
  (loot hart-drops)
  (phases (0.66 (say "I was not always the only one.") (sound white-hart-alert :everywhere t)
                (particles howl :radius 2) (inflict invulnerable 2))
          (0.33 (say "If I lie down, the spring comes, and they are only dead.")
                (sound white-hart-alert :everywhere t) (shake 0.5) (inflict invulnerable 2)
                (inflict midwinter)))
  (brain (when (phase 3) (use ice-crown))
         (when (phase 2) (use call-the-herd))
         (use hart-charge)
         (when (not (target-within 2.5)) (use ice-tines))
         (attack) (stay)))

(defloot hart-drops :always (loot mountain-hoard) (drop-item gem :levels 4))

(defskill antler-toss
  :aim point :range 1.2 :tracks nil :timing (1 0.6) :haste cast-speed :cooldown 1.8
  :on-start (sound swing-heavy)
            (telegraph 1 (in-arc 2.8 :degrees 100 (strike 110 :then (knockback 1.8)))
                       (ahead 1.8 (particles rime-chips :radius 2 :height 0.5))))

(defskill hart-charge
  :aim point :range 9 :tracks nil :timing (1.3 0) :haste cast-speed :cooldown 10
  :on-start (sound snort) (telegraph 1.3 (in-line 8 :width 2.2))
  :effects (sound hooves)
           (dash 7 :speed 13 :on-contact (shake 0.4) (strike 140 :then (knockback 2))
                 :then (particles snow-dust :radius 2)
                       (when (phase 3) (shoot hart-shard :count 10 :spread 360))))

(defprefab hart-shard :extends missile
  (sprite :sheet "sprites/effects/frost-shard.json")
  (projectile :speed 4.5 :range 9 :on-hit (damage (3 5) :type frost) (inflict chill 1.5)))

;; One tine of ice, for the skills that raise several.
(defskill ice-tine
  :effects (telegraph 1.1
             (in-radius 0.9 (damage (6 8) :type frost) (inflict chill 1.5))
             (sound ice-crack) (spawn ice-spikes)))

(defprefab ice-spikes
  (sprite :sheet "sprites/effects/ice-spikes.json")
  (lifetime 0.55))

;; They come up underfoot, three times over. Keep moving.
(defskill ice-tines
  :range 14 :stance cast :timing (0.8 0.5) :haste cast-speed :cooldown 6
  :effects (sound leap-land) (cast ice-tine)
           (after 0.6 (at-target (cast ice-tine))) (after 1.2 (at-target (cast ice-tine))))

(defskill ice-crown
  :aim self :range 14 :stance cast :timing (0.8 0.8) :haste cast-speed :cooldown 9
  :effects (sound leap-land) (shake 0.4) (scatter 12 7 (cast ice-tine)))

(defskill call-the-herd
  :aim point :range 14 :stance cast :timing (0.9 0.5) :haste cast-speed :cooldown 11
  :on-start (sound white-hart-alert)
  :effects (run herd-crosses) (after 1.6 (at-target (offset :turn 90 :ahead -5 (run herd-crosses)))))

;; Three abreast, with room to stand between them.
(defroutine herd-crosses
  :effects (cast herd-lane) (offset :aside 3.2 (cast herd-lane)) (offset :aside -3.2 (cast herd-lane)))

(defskill herd-lane
  :effects (telegraph 1.3 (in-line 14 :width 1.2) (sound hooves) (shoot phantom-hart)))

(defprefab phantom-hart
  (sprite :sheet "sprites/creatures/white-hart.json" :idle walk :scale 0.7 :opacity 0.65 :tint "#b8f0ff")
  (light :color "#b0e8ff" :radius 2.5)
  (trail rime-breath :height 0.6)
  (projectile :speed 13 :range 14 :radius 0.55 :pierce 20
              :on-hit (damage (6 8) :type frost) (knockback 1)
              :on-end (particles snow-dust)))

(defstatus midwinter
  :label "Midwinter" :icon "icons/statuses/chill.png" :particles rime-breath
  :seconds 100000 :modifiers (skill-cooldown -25))

;; What is left when it is beaten. The grove's story gives it something to say.
(defprefab yielded-hart
  (label "The White Hart")
  (portrait "ui/portraits/white-hart.webp")
  (sprite :sheet "sprites/creatures/white-hart.json" :idle kneel)
  (light :color "#a0d8ff" :radius 5 :strength 0.6)
  (body :radius 0.75 :solid nil)  ; or its gifts would lie out of reach, beneath it
  (usable (talk yielded-hart) :if (not (quest-done white-hart)) :refusal "It has had your answer"))

;; The source of these two is the yielded hart.
(defroutine spare-hart
  :effects (sound white-hart-alert) (on-self (particles heal :radius 3)) (drop-item :rarity set))

(defroutine slay-hart
  :effects (animate death :hold t) (sound ice-shatter)
           (on-self (particles rime-chips :radius 3 :height 1)) (drop-item :rarity unique))

;;; The Crucible is too hot to hurt while it is full. It cools each time that it pours.

(defprefab crucible-golem :extends mountain-boss
  (label "The Crucible")
  (portrait "ui/portraits/crucible-golem.webp")
  (sprite :sheet "sprites/creatures/crucible-golem.json")
  (light :color "#ff8030" :radius 7 :strength 1 :flicker 0.3)
  (trail white-heat :height 1.7)
  (voice crucible-golem)
  (blood sparks)
  (body :radius 1)
  (movement :speed 0.9 :turn-speed 180)
  (health :max 1050 :armor-class metal
          :on-death (set-flag crucible-broken) (say "EMPTY.") (shake 1) (particles steam :radius 3)
                    (on-each crucible-spawn (kill)))
  (experience :worth 520)
  (weapon :skill mould-fists :class blunt)
  (stats :damage-min 5 :damage-max 8 :damage-taken 10 :poison-resistance 50)
  (loot crucible-drops)
  (phases (0.66 (say "THERE IS MORE IN THE POT.") (shake 0.6) (run refill-crucible))
          (0.33 (say "ALL OF IT. POUR ALL OF IT.") (shake 0.8) (run refill-crucible)))
  (brain (when (has-status cooled) (attack))
         (when (phase 2) (use slop-over))
         (use spatter)
         (when (phase 3) (use pour-all-round))
         (when (not (phase 3)) (use pour))
         (attack) (stay)))

(defloot crucible-drops :always (loot mountain-hoard) (drop-item :rarity set))

(defstatus cooled
  :label "Cooled" :icon "icons/statuses/cooled.png" :shade "#8098d0" :particles steam
  :seconds 8 :modifiers (damage-taken 130) (move-speed -50 percent)
  :form (sprite :layers (body)) (light :color "#80a0ff" :strength 0.5) (trail steam)
  :on-end (sound molten-pour) (particles fire-burst :height 1.5))

(defroutine quench-crucible
  :effects (on-each crucible-golem
             (when (not (health-below 0.001))
               (sound quench) (float-text "It cools" :color "#a0c8ff" :large t) (inflict cooled))))

(defroutine refill-crucible
  :effects (cure cooled) (sound crucible-golem-alert :everywhere t)
           (particles fire-burst :radius 2 :height 1.5) (reset-cooldown))

(defskill mould-fists
  :aim point :range 1 :tracks nil :timing (1 0.8) :haste cast-speed :cooldown 2.6
  :on-start (sound swing-heavy)
            (telegraph 1 (in-radius 1.3 (strike 150 :then (knockback 1.5)))
                       (sound anvil-blow) (shake 0.5) (particles sparks :radius 2) (particles dust)))

(defprefab molten-bronze :extends slag
  (sprite :scale 1)
  (light :color "#ff8030" :radius 2.5 :strength 0.5)
  (lifetime 5)
  (pulse :delay 0.3 :every 0.5 (in-radius 0.85 (inflict scalded))))

;; One stream, which runs out from the pot and lies for a while.
(defskill bronze-stream
  :effects (telegraph 1.4
             (in-line 9 :width 1.6 (damage (7 9) :type fire) :at-end (beam fire-ray))
             (ahead 4 (spawn molten-bronze)) (ahead 5.3 (spawn molten-bronze))
             (ahead 6.6 (spawn molten-bronze))))

(defskill pour
  :aim point :range 7 :stance cast :tracks nil :timing (1.4 1) :haste cast-speed :cooldown 13
  :on-start (sound crucible-golem-hurt) (cast bronze-stream)
            (when (phase 2)
              (offset :turn 50 (cast bronze-stream)) (offset :turn -50 (cast bronze-stream)))
  :effects (sound molten-pour) (after 0.8 (run quench-crucible)))

;; A cross, and then the cross between its arms.
(defskill pour-all-round
  :aim point :range 7 :stance cast :tracks nil :timing (1.4 2.2) :haste cast-speed :cooldown 15
  :on-start (sound crucible-golem-hurt) (run bronze-cross)
  :effects (sound molten-pour) (offset :turn 45 (run bronze-cross)) (after 1.8 (run quench-crucible)))

(defroutine bronze-cross
  :effects (cast bronze-stream) (offset :turn 90 (cast bronze-stream))
           (offset :turn 180 (cast bronze-stream)) (offset :turn -90 (cast bronze-stream)))

(defskill spatter
  :aim point :range 14 :timing (0.7 0.6) :haste cast-speed :cooldown 6
  :effects (sound anvil-blow) (shake 0.3) (cast gobbet) (scatter 4 4 (cast gobbet)))

(defskill gobbet
  :effects (after 0.9 (spawn meteor))
           (telegraph 1.3 (in-radius 0.9 (damage (6 8) :type fire))
                      (sound explosion) (particles fire-burst)))

(defskill slop-over
  :aim self :range 14 :stance cast :timing (0.8 0.4) :haste cast-speed :cooldown 16
  :effects (sound molten-pour) (scatter 3 3 (particles sparks) (spawn crucible-spawn :limit 4)))

(defprefab crucible-spawn :extends slagling
  (senses :sight 14)
  (health :max 7)
  (experience :worth 2)
  (loot flasks))

;;; Ambrose Tell fights with his hammer, then with his two keepers, and then with the hour itself.

(defprefab founder :extends mountain-boss
  (portrait "ui/portraits/founder.webp")
  (theme music-founder)
  (label "Ambrose Tell, the Founder")
  (sprite :sheet "sprites/creatures/founder.json")
  (light :color "#ffd890" :radius 6 :strength 0.8)
  (voice founder)
  (blood sparks)
  (body :radius 0.6)
  (movement :speed 1.1 :turn-speed 240)
  (health :max 1700 :armor-class metal
          :on-death (set-flag founder-fallen) (say "Oh. It is morning.")
                    (sound bell-toll :everywhere t) (flash "#ffe0b0" 14 2.5)
                    (in-radius 30 (cure stopped)))
  (experience :worth 800)
  (weapon :skill founders-hammer :class blunt)
  (stats :damage-min 5 :damage-max 8 :armor 15 :fire-resistance 15)
  (loot founder-drops)
  (phases (0.7 (say "I gave two people what they asked for. Ask them if they are sorry.")
               (sound bell-toll :everywhere t) (inflict invulnerable 3) (inflict kept)
               (offset :aside 3 (particles shadow :radius 2) (summon echo-of-the-warden))
               (offset :aside -3 (particles shadow :radius 2) (summon echo-of-the-abbess)))
          (0.35 (say "No more. Nothing more is going to happen to anyone.")
                (sound bell-toll :everywhere t) (shake 0.8) (inflict invulnerable 2)))
  (brain (when (phase 3) (use stop-the-hour) (use sweep-of-hands))
         (when (not (all (phase 2) (allies-near 16))) (use handbell))
         (when (not (target-within 3)) (use cast-a-bell))
         (attack) (stay)))

(defloot founder-drops
  :always (loot mountain-hoard) (drop-item :rarity unique) (repeat 2 (drop-item :rarity set)))

;; The blow, and then the crack that runs on from it. Step aside, not back.
(defskill founders-hammer
  :aim point :range 1.3 :tracks nil :timing (0.9 0.9) :haste cast-speed :cooldown 2.4
  :on-start (sound swing-heavy)
            (telegraph 0.9 (in-radius 1.1 (strike 150)) (sound anvil-blow) (shake 0.5) (particles sparks :radius 2))
            (telegraph 1.3 (in-line 8 :width 1 (strike 90 :then (knockback 1)) :at-end (beam fissure))))

(defskill handbell
  :aim self :range 20 :stance cast :timing (0.9 0.5) :haste cast-speed :cooldown 10
  :effects (sound handbell) (particles chime) (shoot bell-note :count 10 :spread 360)
           (after 0.9 (sound handbell) (shoot bell-note :count 10 :spread 360 :turn 18)))

(defprefab bell-note :extends missile
  (sprite :sheet "sprites/effects/firebolt.json" :tint "#ffe8a0")
  (projectile :speed 3.5 :range 12 :radius 0.2
              :on-hit (damage (3 5)) :on-end (particles sparks :height 0.7)))

(defskill cast-a-bell
  :aim point :range 20 :stance cast :timing (0.6 0.4) :haste cast-speed :cooldown 4
  :effects (sound handbell) (cast falling-bell) (scatter 2 3.5 (cast falling-bell)))

(defskill falling-bell
  :effects (after 1.05 (spawn falling-bell))
           (telegraph 1.3 (in-radius 1 (damage (8 11))) (sound anvil-blow) (shake 0.3) (particles dust)))

(defprefab falling-bell
  (sprite :sheet "sprites/effects/falling-bell.json" :scale 0.8)
  (lifetime 0.65))

;; Nothing can move or be harmed while he sets his bells in the air. Then there is just time.
(defskill stop-the-hour
  :aim point :range 20 :stance cast :timing (1.2 2.4) :haste cast-speed :cooldown 15
  :on-start (sound clock-stops :everywhere t) (on-self (particles chime :radius 2))
  :effects (flash "#b0c0ff" 16 1.5) (on-each keepers-echo (inflict stopped))
           (in-radius 30 (inflict stopped))
           (at-target (cast hanging-bell) (scatter 7 5.5 (cast hanging-bell))))

(defskill hanging-bell
  :effects (spawn hanging-bell) (after 2.65 (spawn falling-bell))
           (telegraph 2.9 (in-radius 1 (damage (8 11))) (sound anvil-blow) (shake 0.3) (particles dust)))

(defprefab hanging-bell
  (sprite :sheet "sprites/effects/hanging-bell.json" :height 1.7 :scale 0.8 :opacity 0.5)
  (lifetime 2.65))

(defstatus stopped
  :label "The hour has stopped" :icon "icons/statuses/stopped.png" :shade "#9098b8"
  :seconds 1.6 :stuns t :form (health :invulnerable t))

;; The hands of a clock go round him. Follow behind one.
(defskill sweep-of-hands
  :aim point :range 20 :stance cast :tracks nil :timing (0.6 3) :haste cast-speed :cooldown 15
  :effects (cast clock-hands)
           (after 0.5 (offset :turn 30 (cast clock-hands)))
           (after 1 (offset :turn 60 (cast clock-hands)))
           (after 1.5 (offset :turn 90 (cast clock-hands)))
           (after 2 (offset :turn 120 (cast clock-hands)))
           (after 2.5 (offset :turn 150 (cast clock-hands))))

(defskill clock-hands
  :effects (telegraph 1.1 (in-line 11 :width 0.9 (damage (6 8)) :at-end (beam fire-ray)) (sound clock-tick))
           (offset :turn 180 (telegraph 1.1 (in-line 5 :width 0.9 (damage (6 8)) :at-end (beam fire-ray)))))

;; While either echo stands, it takes most of what is meant for him.
(defstatus kept
  :seconds 100000 :hidden t
  :modifiers (damage-taken -30 :if (at-least (minions echo-of-the-warden) 1))
             (damage-taken -30 :if (at-least (minions echo-of-the-abbess) 1)))

(defprefab keepers-echo :extends monster
  (blood shadow)
  (senses :sight 16 :memory 60)
  (health :max 70 :on-death (particles shadow :radius 2) (after 1.2 (vanish)))
  (experience :worth 30)
  (statuses :immune (charmed))
  (pulse :every 1 (on-self (in-radius 16 :who allies (when (target (is founder)) (beam soul)))))
  (loot flasks))

(defprefab echo-of-the-warden :extends keepers-echo
  (label "Echo of the Warden")
  (sprite :sheet "sprites/creatures/bell-warden.json" :scale 0.65 :opacity 0.75 :tint "#c0b0ff")
  (voice bell-warden :pitch 1.25)
  (body :radius 0.6)
  (movement :speed 0.9 :turn-speed 200)
  (weapon :skill echo-of-the-slam :class blunt)
  (stats :damage-min 4 :damage-max 7)
  (brain (attack) (stay)))

(defskill echo-of-the-slam
  :aim point :range 1 :tracks nil :timing (1 0.7) :haste cast-speed :cooldown 3.5
  :on-start (telegraph 1 (in-radius 1.1 (strike :then (knockback 1))) (sound explosion) (particles dust)))

(defprefab echo-of-the-abbess :extends keepers-echo
  (label "Echo of the Abbess")
  (sprite :sheet "sprites/creatures/drowned-abbess.json" :scale 0.7 :opacity 0.75 :tint "#a0ffe0")
  (voice drowned-abbess :pitch 1.15)
  (body :radius 0.45)
  (movement :speed 0.8)
  (weapon :skill echo-of-the-tide)
  (brain (attack) (stay)))

(defskill echo-of-the-tide
  :aim point :range 7 :stance cast :tracks nil :timing (1.2 0.6) :haste cast-speed :cooldown 4.5
  :on-start (telegraph 1.2 :color "#20c0a0"
              (in-line 9 :width 1.6 (damage (4 6) :type frost) (knockback 1.5) :at-end (beam soul))
              (sound frost)))
