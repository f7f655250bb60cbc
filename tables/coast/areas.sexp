;;; Act II's places, in the order in which a hero finds them, with their skies and their recipes.

(defarea causeway
  :label "The Drowned Road" :dungeon causeway :below saltmarrow :level 15
  :mood causeway :climate causeway :music music-fields :ambience fen
  :region coast :position (0.11 0.3) :joins (village)
  :refills-after 600 :refills-if (won))

(defarea saltmarrow
  :label "Saltmarrow" :map "maps/coast/saltmarrow.tmx" :safe t :level 15
  :mood saltmarrow :climate saltmarrow :music music-saltmarrow :ambience harbour
  :region coast :position (0.26 0.5)
  :on-first-visit (cutscene saltmarrow))

(defarea fen
  :label "The Candle Fen" :dungeon fen :above saltmarrow :below stockade :level 16
  :mood fen :climate fen :music music-fen :ambience fen
  :region coast :position (0.42 0.22)
  :refills-after 600 :refills-if (won))

(defarea stockade
  :label "The Wreckers' Stockade" :map "maps/coast/stockade.tmx" :level 17
  :mood stockade :climate stockade :music music-wreckers :ambience shore
  :region coast :position (0.66 0.2))

(defarea strand
  :label "The Wreck Strand" :map "maps/coast/strand.tmx" :level 18
  :mood strand :climate strand :music music-fields :ambience shore
  :region coast :position (0.6 0.46)
  :refills-after 600 :refills-if (won))

(defarea sea-cave
  :label "The Widows' Gallery" :map "maps/coast/sea-cave.tmx" :level 18
  :mood sea-cave :music music-caves :ambience caves
  :region coast :position (0.43 0.58) :hidden t :bonus t
  :refills-after 600 :refills-if (won))

(defarea hulk
  :label "The Merry Widow" :map "maps/coast/hulk.tmx" :level 19
  :mood hulk :climate hulk :music music-wreckers :ambience shore
  :region coast :position (0.82 0.41)
  :refills-after 600 :refills-if (won))

(defarea lighthouse
  :label "Gannet Light" :map "maps/coast/lighthouse.tmx" :level 20
  :mood lighthouse :climate lighthouse :music music-storm :ambience shore
  :region coast :position (0.9 0.7)
  :on-first-visit (cutscene gannet-light))

(defarea cloister
  :label "The Sunken Cloister" :dungeon cloister :above lighthouse :below sluices :level 21
  :mood cloister :music music-abbey :ambience abbey
  :region coast :position (0.7 0.77)
  :refills-after 600 :refills-if (won))

(defarea sluices
  :label "The Sluices" :map "maps/coast/sluices.tmx" :level 22 :stays-explored t
  :mood sluices :music music-storm :ambience abbey
  :region coast :position (0.5 0.86))

(defarea choir
  :label "The Drowned Choir" :map "maps/coast/choir.tmx" :level 23
  :mood choir :music music-abbey :ambience abbey
  :region coast :position (0.28 0.85)
  :on-cleared (on-each choir-grille (run lower-grille))
  :refills-after 600 :refills-if (won))

;;; Light and weather. Only Saltmarrow keeps the hours.

(defmood causeway   :ambient "#e0e4d0" :exposure 1.42 :saturation 1.12 :vignette 0.36)
(defmood saltmarrow :ambient "#5878ac" :exposure 1.25 :dark-saturation 0.75 :saturation 1.1
                    :vignette 0.4)
(defmood harbour-day :ambient "#dce4f0" :exposure 1.1 :saturation 1.08 :vignette 0.34)
(defmood fen        :ambient "#60689c" :exposure 1.4 :dark-saturation 0.75 :saturation 1.15
                    :vignette 0.5 :air fireflies)
(defmood stockade   :ambient "#a888a8" :exposure 1.1 :dark-saturation 0.9 :saturation 1.1
                    :vignette 0.44 :air motes)
(defmood strand     :ambient "#fff8f0" :exposure 1.2 :saturation 1.12 :vignette 0.24)
(defmood sea-cave   :ambient "#304868" :exposure 1.2 :dark-saturation 0.8 :saturation 1.1
                    :vignette 0.46 :unexplored 0 :air motes)
(defmood hulk       :ambient "#6878b0" :exposure 1.25 :dark-saturation 0.8 :saturation 1.1
                    :vignette 0.44)
(defmood lighthouse :ambient "#90a4c8" :exposure 1.4 :dark-saturation 0.75 :vignette 0.46)
(defmood cloister   :ambient "#546c88" :exposure 1.15 :dark-saturation 0.85 :saturation 1.1
                    :vignette 0.44 :unexplored 0 :air sea-snow)
(defmood sluices    :ambient "#706850" :exposure 1.2 :dark-saturation 0.75
                    :vignette 0.46 :unexplored 0 :air sea-snow)
(defmood choir      :ambient "#445c98" :exposure 1.2 :dark-saturation 0.9 :saturation 1.15
                    :vignette 0.5 :unexplored 0 :air sea-snow)

(defparticles sea-snow
  (glow :count 0.05 :life (3 6) :size 0.07 :color "#a0f0f0" :opacity (0 0.7 0.5 0)
        :speed (0.02 0.1) :lift (0.1 0.3) :height 0.4))

(defclimate causeway   :hour 15 :weathers ((rain 1)))
(defclimate saltmarrow :moods ((4) (6 dawn) (8 harbour-day) (16.5 harbour-day) (18.3 sunset) (20))
                       :weathers ((clear 6) (rain 1) (fog 1)) :lasts 120)
(defclimate fen        :hour 22 :weathers ((fog 1)))
(defclimate stockade   :hour 19 :weathers ((clear 1)))
(defclimate strand     :hour 9 :weathers ((clear 1)))
(defclimate hulk       :hour 23 :weathers ((clear 1)))
(defclimate lighthouse :hour 2 :weathers ((storm 1)))

;;; The three that are generated

(defdungeon causeway
  :style outdoors :palette "maps/coast/palettes/fen.tmx"
  :size (92 38) :room-size (10 14)
  :road bricks :patches (mire) :water bog :rivers 2 :crossings (bridge) :ponds 2 :flooded 0.65
  :trees (willow pollard pollard) :woods 0.2 :themes (road) :without (snag)
  :shore (reeds) :afloat (lilies) :roadside (flood-post flood-post lantern-post)
  :landmarks (wayside-shrine punt) :camp-props (stook punt)
  :set-pieces ("maps/coast/rooms/wind-pump.tmx")
  :at-entrance (waypoint tib-sets-out) :at-crossings (toll) :at-exit (road-end)
  :lights (campfire) :breakables (barrel) :treasures (chest)
  :pack-density 0.7 :champion-chance 0.15
  :packs (:members (wrecker wrecker harpooner) :size (3 5) :weight 3)
         (:members (gallows-heron) :size (2 4) :weight 2)
         (:members (bog-leech) :size (3 5))
         (:members (drowned) :size (3 5)))

(defdungeon fen
  :style outdoors :palette "maps/coast/palettes/fen.tmx"
  :size (70 46) :room-size (10 15) :loops 0.8
  :road mire :patches (sphagnum) :forest-floor sphagnum :water bog :ponds 8 :flooded 0.45
  :trees (snag) :woods 0.3 :themes (hag) :without (willow pollard)
  :shore (reeds) :afloat (lilies foxfire) :roadside (lantern-post)
  :landmarks (fetish cauldron punt) :camp-props (fetish tussock)
  :set-pieces ("maps/coast/rooms/lantern-walk.tmx" "maps/coast/rooms/hag-camp.tmx")
  :lights (marsh-light) :breakables (urn) :treasures (chest 2) (baited-chest 2) (shrine)
  :traps (bog-leech)
  :pack-density 0.7
  :packs (:members (corpse-candle) :size (3 6) :weight 2)
         (:members (drowned drowned bog-leech) :size (4 6) :leader marsh-hag :weight 3)
         (:members (gallows-heron) :size (3 5) :leader marsh-hag)
         (:members (bog-leech) :size (4 7)))

(defdungeon cloister
  :palette "maps/coast/palettes/abbey.tmx"
  :size (56 56) :room-size (7 13)
  :set-pieces ("maps/coast/rooms/garth.tmx" "maps/coast/rooms/dorter.tmx")
  :inlays (scales) :patches (flood flood silt)
  :doors (grille-x grille-y) :door-chance 0.2 :keys ("sacristan's key")
  :lights (clam) :breakables (amphora) :treasures (chest 4) (shrine) :traps (drip)
  :pack-density 1
  :packs (:members (drowned) :size (3 6) :leader chorister :weight 3)
         (:members (brine-jelly) :size (2 3) :weight 2)
         (:members (shield-crab shield-crab drowned) :size (3 5) :leader chorister :weight 2)
         (:members (drowned chorister bog-leech) :size (4 6)))
