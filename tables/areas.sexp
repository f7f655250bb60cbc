;;; The places of the game, in the order in which a hero finds them.
;;; Once the game is won, most of them refill when they have been left alone for ten minutes.

(defarea village
  :label "Ashmere" :map "maps/village.tmx" :safe t
  :mood village :climate lowland
  :music music-village :ambience village :day-ambience birds :position (0.12 0.22))

(defarea wilds
  :label "The Mourning Fields" :map "maps/wilds.tmx" :level 1
  :mood wilds :climate lowland
  :music music-title :ambience wilds :day-music music-fields :day-ambience birds
  :position (0.38 0.16) :refills-after 600 :refills-if (won))

(defarea grotto
  :label "The Weeping Grotto" :map "maps/grotto.tmx" :level 3
  :mood grotto :music music-caves :ambience caves :position (0.3 0.52) :hidden t
  :refills-after 600 :refills-if (won))

(defarea crypt
  :label "The Chapel Crypt" :map "maps/crypt.tmx" :level 4
  :mood crypt :music music-crypt :ambience crypt :position (0.64 0.2)
  :on-first-visit (on-each shrine (ahead 1.5 (spawn sexton))))

(defarea catacombs
  :label "The Catacombs" :dungeon catacombs :above crypt :below caves :level 7
  :mood ossuary :music music-crypt :ambience crypt :position (0.86 0.38)
  :refills-after 600 :refills-if (won))

(defarea caves
  :label "The Hollow Caves" :dungeon caves :above catacombs :below depths :level 10
  :mood caves :music music-caves :ambience caves :position (0.62 0.54)
  :refills-after 600 :refills-if (won))

(defarea depths
  :label "The Tolling Depths" :dungeon depths :above caves :below lair :level 11
  :on-first-visit (spawn tolling)
  :mood depths :music music-caves :ambience caves :position (0.44 0.8)
  :refills-after 600 :refills-if (won))

(defarea lair
  :label "The Belfry Below" :map "maps/lair.tmx" :level 13
  :mood lair :music music-caves :ambience caves :position (0.8 0.84)
  :refills-after 600 :refills-if (won))

;; It has no bottom. See undertoll.sexp.
(defarea undertoll
  :label "The Undertoll" :dungeon undertoll-vaults :above village :level 14
  :mood crypt :music music-crypt :ambience crypt :position (0.1 0.74) :hidden t)

;; Reached only from the title menu. See arena.sexp.
(defarea arena
  :label "The Horde Arena" :map "maps/arena.tmx" :hidden t
  :mood wilds :music music-boss :ambience wilds)
