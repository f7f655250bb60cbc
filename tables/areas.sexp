;;; The places of the game, in the order in which a hero finds them.
;;; Once the game is won, most of them refill when they have been left alone for ten minutes.

(defarea village
  :label "Ashmere" :map "maps/village.tmx" :safe t
  :mood village :climate lowland
  :music music-village :ambience village :day-ambience birds
  :region ashmere :position (0.13 0.31))

(defarea wilds
  :label "The Mourning Fields" :map "maps/wilds.tmx" :level 1
  :mood wilds :climate lowland
  :music music-title :ambience wilds :day-music music-fields :day-ambience birds
  :region ashmere :position (0.42 0.23) :refills-after 600 :refills-if (won))

(defarea grotto
  :label "The Weeping Grotto" :map "maps/grotto.tmx" :level 3
  :mood grotto :music music-caves :ambience caves
  :region ashmere :position (0.36 0.54) :bonus t :hidden t
  :refills-after 600 :refills-if (won))

(defarea crypt
  :label "The Chapel Crypt" :map "maps/crypt.tmx" :level 4
  :mood crypt :music music-crypt :ambience crypt
  :region ashmere :position (0.68 0.52)
  :on-first-visit (on-each shrine (ahead 1.5 (spawn sexton))))

(defarea catacombs
  :label "The Catacombs" :dungeon catacombs :above crypt :below caves :level 7
  :mood ossuary :music music-crypt :ambience crypt
  :region ashmere :position (0.89 0.66)
  :refills-after 600 :refills-if (won))

(defarea caves
  :label "The Hollow Caves" :dungeon caves :above catacombs :below depths :level 10
  :mood caves :music music-caves :ambience caves
  :region ashmere :position (0.7 0.83)
  :refills-after 600 :refills-if (won))

(defarea depths
  :label "The Tolling Depths" :dungeon depths :above caves :below lair :level 11
  :on-first-visit (spawn tolling)
  :mood depths :music music-caves :ambience caves
  :region ashmere :position (0.5 0.74)
  :refills-after 600 :refills-if (won))

(defarea lair
  :label "The Belfry Below" :map "maps/lair.tmx" :level 13
  :mood lair :music music-caves :ambience caves
  :region ashmere :position (0.3 0.86)
  :refills-after 600 :refills-if (won))

;; It has no bottom. See undertoll.sexp.
(defarea undertoll
  :label "The Undertoll" :dungeon undertoll-vaults :above village :level 33
  :mood crypt :music music-crypt :ambience crypt
  :region ashmere :position (0.1 0.68) :bonus t :hidden t)

;; Reached only from the title menu. See arena.sexp.
(defarea arena
  :label "The Horde Arena" :map "maps/arena.tmx" :hidden t
  :mood wilds :music music-boss :ambience wilds)
