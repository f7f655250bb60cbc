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
  :label "The Catacombs" :map "maps/crypt.tmx" :level 3
  :mood crypt :music music-crypt :ambience crypt)
