;;; The places of the game, in the order in which a hero finds them.

(defarea village
  :label "Ashmere" :map "maps/crypt.tmx" :safe t
  :mood village :music music-village :ambience village)

(defarea wilds
  :label "The Mourning Fields" :map "maps/crypt.tmx" :level 1
  :mood wilds :music music-title :ambience wilds)

(defarea crypt
  :label "The Chapel Crypt" :map "maps/crypt.tmx" :level 2
  :mood crypt :music music-crypt :ambience crypt)

(defarea catacombs
  :label "The Catacombs" :dungeon catacombs :above crypt :below caves :level 3
  :mood crypt :music music-crypt :ambience crypt)

(defarea caves
  :label "The Hollow Caves" :dungeon caves :above catacombs :below depths :level 5
  :mood caves :music music-caves :ambience caves)

(defarea depths
  :label "The Tolling Depths" :dungeon depths :above caves :level 6
  :mood caves :music music-caves :ambience caves)
