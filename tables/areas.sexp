;;; The places of the game, in the order in which a hero finds them.

(defarea village
  :label "Ashmere" :map "maps/village.tmx" :safe t
  :mood village :music music-village :ambience village)

(defarea wilds
  :label "The Mourning Fields" :map "maps/wilds.tmx" :level 1
  :mood wilds :music music-title :ambience wilds)

(defarea grotto
  :label "The Weeping Grotto" :map "maps/grotto.tmx" :level 2
  :mood caves :music music-caves :ambience caves)

(defarea crypt
  :label "The Chapel Crypt" :map "maps/crypt.tmx" :level 3
  :mood crypt :music music-crypt :ambience crypt)

(defarea catacombs
  :label "The Catacombs" :dungeon catacombs :above crypt :below caves :level 4
  :mood crypt :music music-crypt :ambience crypt)

(defarea caves
  :label "The Hollow Caves" :dungeon caves :above catacombs :below depths :level 6
  :mood caves :music music-caves :ambience caves)

(defarea depths
  :label "The Tolling Depths" :dungeon depths :above caves :below lair :level 8
  :mood caves :music music-caves :ambience caves)

(defarea lair
  :label "The Belfry Below" :map "maps/lair.tmx" :level 9
  :mood lair :music music-caves :ambience caves)

;; Reached only from the title menu. See arena.sexp.
(defarea arena
  :label "The Horde Arena" :map "maps/arena.tmx"
  :mood wilds :music music-boss :ambience wilds)
