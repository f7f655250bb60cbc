;;; Act III: the places of the mountain, from the foot to the top, and their light.

(defarea pass
  :label "Widow's Pass" :dungeon pass :below highhearth :level 24
  :mood whiteout :climate blizzard :music music-peaks :ambience peaks
  :region mountain :position (0.11 0.84) :joins (saltmarrow)
  :on-first-visit (cutscene july)
  :refills-after 600 :refills-if (won))

(defarea highhearth
  :label "Highhearth" :map "maps/mountain/highhearth.tmx" :safe t
  :mood highhearth :climate highland :music music-highhearth :ambience peaks
  :region mountain :position (0.32 0.78))

(defarea tarn
  :label "The Still Tarn" :map "maps/mountain/tarn.tmx" :level 25
  :mood tarn :climate stopped :music music-peaks :ambience peaks
  :region mountain :position (0.58 0.86))

(defarea grove
  :label "The White Grove" :map "maps/mountain/grove.tmx" :level 26
  :mood grove :climate moonlit :music music-peaks :ambience peaks
  :region mountain :position (0.86 0.82)
  :becomes (thawed :if (flag hart-spared) :label "The Waking Grove" :map "maps/mountain/grove-thawed.tmx"
                   :mood hot-spring :climate highland-morning :ambience birds)
           (dead :if (flag hart-slain) :label "The Bare Grove" :map "maps/mountain/grove-dead.tmx"
                 :mood dead-grove))

(defarea glacier
  :label "The Blue Throat" :dungeon glacier :above grove :below mine :level 27
  :mood glacier :music music-caves :ambience ice-cave
  :region mountain :position (0.72 0.58)
  :refills-after 600 :refills-if (won))

(defarea hot-spring
  :label "The Green Place" :map "maps/mountain/hot-spring.tmx" :level 27 :hidden t :bonus t
  :mood hot-spring :music music-fields :ambience birds
  :region mountain :position (0.9 0.46)
  :on-first-visit (notice "The air is warm, and smells of grass."))

(defarea mine
  :label "The Tin Workings" :map "maps/mountain/mine.tmx" :level 28
  :mood mine :music music-foundry :ambience mine
  :region mountain :position (0.47 0.6))

(defarea span
  :label "The Chain Bridge" :map "maps/mountain/span.tmx" :level 29
  :mood span :climate windswept :music music-storm :ambience peaks
  :region mountain :position (0.22 0.5))

(defarea foundry
  :label "The Casting Floor" :dungeon foundry :above span :below crucible :level 30
  :mood foundry :music music-foundry :ambience foundry
  :region mountain :position (0.38 0.34)
  :refills-after 600 :refills-if (won))

(defarea crucible
  :label "The Crucible" :map "maps/mountain/crucible.tmx" :level 31
  :mood crucible :music music-foundry :ambience foundry
  :region mountain :position (0.7 0.33))

(defarea summit
  :label "The Unrung Belfry" :map "maps/mountain/summit.tmx" :level 32
  :mood summit :climate last-minute :music music-peaks :ambience peaks
  :region mountain :position (0.55 0.16)
  :becomes (morning :if (flag bell-struck) :mood sunrise :climate highland-morning))

;;; Those that are generated

(defdungeon pass
  :style outdoors :palette "maps/mountain/palettes/peaks.tmx"
  :size (104 36) :room-size (9 13)
  :ground snow :road trodden :patches (scree ice) :water water :rivers 1 :crossings (bridge)
  :trees (fir fir fir fir snag) :woods 0.6
  :shore (ice-spikes rowan) :roadside (cairn)
  :landmarks (columns antler-stone sledge) :camp-props (stores sledge woodpile)
  :at-entrance (waypoint wayside-beacon bitter-cold) :along-road (wayside-beacon)
  :at-crossings (wayside-beacon)
  :set-pieces ("maps/mountain/rooms/refuge.tmx")
  :lights (wayside-beacon) :breakables (barrel) :treasures (chest)
  :pack-density 0.9
  :packs (:members (rime-wolf) :size (3 6) :leader rime-howler :weight 4)
         (:members (crag-ram) :size (2 4) :weight 3)
         (:members (magpie-harpy) :size (2 4) :weight 2)
         (:members (snow-troll) :size (1 2)))

(defdungeon glacier
  :style caves :palette "maps/mountain/palettes/glacier.tmx"
  :size (64 64) :room-size (9 15)
  :set-pieces ("maps/mountain/rooms/mammoth.tmx")
  :at-entrance (waypoint)
  :doors (ice-wall ice-wall) :door-chance 0.7
  :breakables (barrel) :treasures (chest 4) (shrine) :traps (icicles)
  :pack-density 1
  :packs (:members (snow-troll) :size (1 2) :weight 3)
         (:members (stilled) :size (3 6) :weight 2)
         (:members (rime-wolf) :size (4 7) :leader rime-howler :weight 3)
         (:members (crag-ram) :size (2 4) :weight 2)
         (:members (sapper) :size (2 3)))

(defdungeon foundry
  :palette "maps/mountain/palettes/foundry.tmx"
  :size (64 64) :room-size (7 13)
  :set-pieces ("maps/mountain/rooms/casting-floor.tmx" "maps/mountain/rooms/bell-pit.tmx"
               "maps/mountain/rooms/study.tmx")
  :inlays (plate plate grating) :at-entrance (waypoint)
  :doors (portcullis-x portcullis-y) :keys ("foreman's key")
  :lights (ladle 3) (brazier)
  :breakables (bell-mould 3) (barrel) :treasures (chest 4) (shrine)
  :pack-density 1 :champion-chance 0.35
  :packs (:members (slagling) :size (4 8) :weight 3)
         (:members (bronze-sentinel slagling) :size (3 5) :weight 2)
         (:members (bronze-sentinel sapper) :size (2 4) :leader silent-brother :weight 3)
         (:members (thrall) :size (3 4) :leader overseer))

;;; Skies. The nearer the bell, the less they change.

(defweather hanging-snow :label "Snow that does not fall"
  :falls ((2.2 :speed 0.05 :size 0.055 :opacity 0.8) (0.4 :speed 0.05 :size 0.1 :opacity 0.6)))

(defweather spindrift :label "Wind"
  :falls ((1.2 :speed 0.6 :wind 6 :sway 0.2 :size 0.04 :stretch 0.02 :opacity 0.6))
  :mist (0.2 :color "#e0e4f0" :wind 4))

(defclimate blizzard :weathers ((blizzard)))
(defclimate highland
  :moods ((4) (6 alpenglow) (8 overcast) (16.5 overcast) (18.3 alpenglow) (20))
  :weathers ((snow 3) (clear 2)) :lasts 150)
(defclimate stopped :hour 16 :weathers ((hanging-snow)))
(defclimate moonlit :hour 1 :weathers ((clear)))
(defclimate windswept :hour 3 :weathers ((spindrift)))
(defclimate last-minute :hour 6 :weathers ((hanging-snow)))
(defclimate highland-morning :hour 8 :weathers ((clear)))

;;; Moods. Snow is bright enough already, so these are darker than the lowland's.

(defmood whiteout   :ambient "#98a8c8" :exposure 1.08 :dark-saturation 0.8 :vignette 0.5)
(defmood highhearth :ambient "#4c60a0" :exposure 1.02 :dark-saturation 0.85 :saturation 1.1 :vignette 0.42)
(defmood alpenglow  :ambient "#c098a0" :exposure 1 :saturation 1.1 :vignette 0.36)
(defmood overcast   :ambient "#d8dce4" :exposure 0.98 :saturation 1.08 :vignette 0.3)
(defmood tarn       :ambient "#f0e4dc" :exposure 1.14 :saturation 1.05 :vignette 0.4)
(defmood grove      :ambient "#5878a8" :exposure 1.08 :dark-saturation 0.9 :vignette 0.48 :air glitter)
(defmood dead-grove :ambient "#78787c" :exposure 1 :saturation 0.55 :vignette 0.55)
(defmood glacier    :ambient "#4c70a4" :exposure 1.12 :dark-saturation 1 :vignette 0.45 :unexplored 0 :air glitter)
(defmood hot-spring :ambient "#e8dcc8" :exposure 1.14 :saturation 0.92 :vignette 0.36 :air petals)
(defmood mine       :ambient "#586070" :exposure 1.25 :dark-saturation 0.7 :vignette 0.45 :unexplored 0 :air motes)
(defmood span       :ambient "#9890c4" :exposure 1.04 :dark-saturation 0.9 :vignette 0.4)
(defmood foundry    :ambient "#6c6878" :exposure 1.25 :dark-saturation 0.8 :vignette 0.45 :unexplored 0 :air ash)
(defmood crucible   :ambient "#8c7c80" :exposure 1.2 :vignette 0.5 :air ash)
(defmood summit     :ambient "#f4c8b4" :exposure 1.12 :saturation 1.1 :vignette 0.36)
(defmood sunrise    :ambient "#ffe4b8" :exposure 1.14 :saturation 1.1 :vignette 0.26)

(defparticles glitter
  (star :count 0.07 :life (0.6 1.4) :size (0 0.16 0) :color "#d0ecff" :opacity 0.9 :height 0.5))

(defparticles petals
  (dot :count 0.1 :life (3 5) :size 0.06 :color "#ffc8d0" :opacity (0 0.9 0.9 0) :blend lit
       :speed (0.2 0.5) :spread 50 :lift (-0.4 -0.25) :height 1.8))
