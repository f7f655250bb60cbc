;;; The Undertoll: an endless dungeon, which opens in Ashmere once the game has been won.

(defendless undertoll
  :styles (undertoll-vaults :mood crypt :music music-crypt :ambience crypt :weight 2)
          (undertoll-burrows :mood caves :music music-caves :ambience caves :weight 2 :from-depth 2)
          (undertoll-furnace :mood depths :music music-caves :ambience caves :from-depth 4)
  :monsters (max-health (0 :per-rank 20) percent) (weapon-power (0 :per-rank 15)) (spell-power (0 :per-rank 12))
  :heroes (magic-find (20 :per-rank 10))
  :modifier-every 2
  :guardians (verger) (brood-mother :from-depth 2) (pallbearer :from-depth 3) (precentor :from-depth 4)
  :setback 2)

(defleaderboard depth :label "Deepest descents")

;;; The way in

(defquest undertoll-opens
  :starts (won)
  :objective (reach village)
  :rewards (on-each waypoint (ahead 3 (spawn undertoll-gate))))

(defprefab undertoll-gate
  (label "The Undertoll")
  (sprite :sheet "sprites/effects/portal.json" :tint "#ff7050" :scale 1.3)
  (body :radius 0.55 :solid nil)
  (light :color "#ff5030" :radius 5 :flicker 0.25)
  (emitter portal-hum)
  (usable (sound teleport :everywhere t) (travel undertoll)))

(deftable map-marks
  (prefab          color      named)
  (undertoll-gate  "#ff7050"  t))

(defquest echo
  :label "The Echo"
  :description "The bells are silent, but the last stroke is still going down. Where it passes, something wakes."
  :epilogue "It is always one floor further on. Nobody has found the bottom."
  :starts (all (won) (not (tally depth 3)))
  :objective (in-order (reach undertoll :text "Enter the red door in Ashmere")
                       (until (tally depth 3) :text "Reach depth 3"))
  :rewards (sound quest-done :everywhere t) (give-item :rarity unique))

;;; Its floors are small, so that each takes a few minutes.

(defdungeon undertoll-vaults
  :palette "maps/palettes/crypt.tmx"
  :size (44 44) :room-size (7 13)
  :inlays (tiles carpet)
  :doors (door-x door-y)
  :torches (torch-x torch-y) :lights (brazier)
  :breakables (urn 3) (barrel)
  :treasures (chest 4) (shrine)
  :traps (spike-trap)
  :pack-density 1.4 :champion-chance 0.5
  :packs (:members (skeleton skeleton skeleton-archer) :size (4 8) :leader shaman :weight 3)
         (:members (tomb-knight skeleton-archer) :size (3 5) :weight 2)
         (:members (zombie zombie bloated) :size (4 7) :weight 2)
         (:members (wraith) :size (2 5)))

(defdungeon undertoll-burrows
  :palette "maps/palettes/caves.tmx" :style caves
  :size (48 48) :room-size (9 15)
  :lights (campfire)
  :breakables (barrel)
  :treasures (chest 4) (shrine)
  :traps (drip)
  :champion-chance 0.5
  :packs (:members (spider) :size (4 8) :weight 3)
         (:members (hound) :size (4 7) :weight 2)
         (:members (gnawer) :size (8 16) :leader shaman :weight 3))

(defdungeon undertoll-furnace
  :palette "maps/palettes/depths.tmx" :style caves
  :size (48 48) :room-size (11 17)
  :lights (brazier)
  :breakables (urn)
  :treasures (chest 3) (shrine)
  :traps (spike-trap)
  :champion-chance 0.7
  :packs (:members (hound) :size (3 6) :leader brute :weight 2)
         (:members (wraith wraith shaman) :size (3 6) :weight 2)
         (:members (gnawer bloated) :size (8 14) :leader tomb-knight))

;;; A floor has one of these for each two of its depth, up to four. The depth is their rank.

(deffloor-modifier quickened
  :label "Quickened" :description "Monsters move and strike faster."
  :monsters (move-speed (15 :per-rank 1)) (attack-speed (15 :per-rank 1)))

(deffloor-modifier ironclad
  :label "Ironclad" :description "Monsters are heavily armoured."
  :monsters (armor (30 :per-rank 3)))

(deffloor-modifier warded
  :label "Warded" :description "Monsters resist fire and frost."
  :monsters (fire-resistance (20 :per-rank 1)) (frost-resistance (20 :per-rank 1)))

(deffloor-modifier bitter-cold
  :label "Bitter Cold" :description "Their blows may chill you."
  :reactions (hit (inflict chill 1.5) :chance 0.4))

(deffloor-modifier gilded
  :label "Gilded" :description "Tougher monsters, and far better loot." :weight 0.6
  :monsters (max-health (200 :per-rank 20) percent) :heroes (magic-find 150))

(deffloor-modifier pyres
  :label "Pyres" :description "The slain may leave fire behind." :from-depth 4
  :reactions (death (spawn death-flame) :chance 0.35))

(deffloor-modifier brittle
  :label "Brittle" :description "Everyone takes more damage." :from-depth 4
  :monsters (damage-taken 30) :heroes (damage-taken (20 :per-rank 1)))

(deffloor-modifier thin-air
  :label "Thin Air" :description "Your skills cost more." :from-depth 6
  :heroes (skill-cost (20 :per-rank 1)))

(deffloor-modifier ravenous
  :label "Ravenous" :description "Monsters heal by wounding you." :from-depth 6
  :monsters (life-steal (40 :per-rank 5)))

;;; Guardians

(defprefab undertoll-guardian
  (champion :chance 1 :count (1 2))
  (light :color "#ff6040" :radius 4.5 :strength 0.8 :flicker 0.2)
  (theme music-boss :within 9)
  (senses :sight 9 :memory 30)
  (statuses :immune (afraid charmed))
  (experience :worth 45)
  (loot chest-drops))

(defprefab verger :extends (tomb-knight undertoll-guardian)
  (label "The Verger")
  (sprite :scale 1.5)
  (health :max 60 :poise 3)
  (phases (0.5 (say "BE SEATED.") (sound bell-toll) (inflict invulnerable 2) (in-radius 7 (pull 4))))
  (brain (when (phase 2) (use toll-the-dead)) (use bell-sweep) (use shield-slam)
         (attack) (search) (guard)))

(defprefab brood-mother :extends (spider undertoll-guardian)
  (label "The Brood Mother")
  (sprite :scale 1.7)
  (health :max 65 :poise 3)
  (phases (0.66 (particles poison :radius 2) (spawn spider :count 3 :spread 2))
          (0.33 (particles poison :radius 2) (spawn spider :count 4 :spread 2)))
  (brain (when (not (target-within 1.5)) (use pounce) (use spit)) (attack) (search) (guard)))

(defprefab pallbearer :extends (brute undertoll-guardian)
  (label "The Pallbearer")
  (sprite :tint "#c0b0d8" :scale 1.15)
  (health :max 85 :poise 3)
  (phases (0.5 (shake 0.6) (inflict cracked)))
  (brain (when (phase 2) (use cave-in)) (when (not (target-within 2.5)) (use trample))
         (attack) (search) (guard)))

(defprefab precentor :extends (wraith undertoll-guardian)
  (label "The Precentor")
  (sprite :scale 1.5)
  (health :max 55 :poise 3)
  (phases (0.5 (say "ALL TOGETHER, NOW.") (spawn wraith :count 2 :spread 2)))
  (brain (use dirge) (when (not (target-within 3)) (use blink)) (attack) (search) (guard)))
