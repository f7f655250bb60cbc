;;; The areas that are generated afresh for each game.

(defdungeon catacombs
  :palette "maps/palettes/ossuary.tmx"
  :size (70 70) :room-size (7 14)
  :set-pieces ("maps/rooms/kings-rest.tmx" "maps/rooms/chantry.tmx" "maps/rooms/ossuary.tmx")
  :inlays (tiles carpet)
  :doors (door-x door-y) :keys ("catacomb key")
  :torches (torch-x torch-y) :lights (brazier)
  :breakables (urn 3) (barrel)
  :treasures (chest 4) (shrine)
  :traps (spike-trap)
  :packs (:members (skeleton skeleton skeleton-archer) :size (3 7) :weight 3)
         (:members (skeleton skeleton-archer) :size (2 5) :leader tomb-knight :weight 2)
         (:members (zombie zombie bloated) :size (3 6) :weight 2)
         (:members (gnawer) :size (5 10) :leader shaman :weight 2))

(defdungeon caves
  :palette "maps/palettes/caves.tmx" :style caves
  :size (72 72) :room-size (9 15)
  :set-pieces ("maps/rooms/diggings.tmx")
  :lights (campfire)
  :breakables (barrel)
  :treasures (chest 4) (shrine)
  :traps (drip)
  :pack-density 1
  :packs (:members (spider) :size (3 7) :weight 3)
         (:members (hound) :size (3 6) :weight 2)
         (:members (gnawer) :size (6 14) :leader shaman :weight 3)
         (:members (zombie bloated) :size (3 6))
         (:members (hound gnawer) :size (2 4) :leader brute))

(defdungeon depths
  :palette "maps/palettes/depths.tmx" :style caves
  :size (72 72) :room-size (9 17)
  :doors (door-x door-y) :door-chance 0 :keys ("belfry key")
  :lights (brazier)
  :breakables (urn)
  :treasures (chest 3) (shrine)
  :traps (spike-trap) (drip)
  :pack-density 1.1 :champion-chance 0.4
  :packs (:members (wraith) :size (2 5) :weight 2)
         (:members (skeleton skeleton-archer tomb-knight) :size (5 10) :leader shaman :weight 3)
         (:members (spider) :size (5 9) :weight 2)
         (:members (hound) :size (3 7) :leader brute :weight 2)
         (:members (gnawer gnawer bloated) :size (10 18) :leader shaman :weight 2))
