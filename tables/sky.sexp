;;; The day, the weathers, and the sky over Ashmere. Lengths are in tiles.

(defrules day :seconds 720 :starts 19 :dawn 4.5 :day 7 :dusk 18 :night 20.5)

;;; The light out of doors. By night each area has its own mood.

(defmood dawn     :ambient "#c8b0c0" :exposure 1.28 :dark-saturation 0.8 :saturation 1.05
                  :vignette 0.34)
(defmood daylight :ambient "#fff8ec" :exposure 1.34 :saturation 1.08 :vignette 0.26 :air motes)
(defmood sunset   :ambient "#e0a078" :exposure 1.2 :dark-saturation 0.9 :saturation 1.12
                  :vignette 0.38 :air motes)

(defclimate lowland
  :moods ((4) (6 dawn) (8 daylight) (16.5 daylight) (18.3 sunset) (20))
  :weathers ((clear 6) (rain 2) (fog 1) (storm 1)) :lasts 150)

;;; Weathers

(defweather clear)

(defweather rain :label "Rain" :ambience rain :tint "#c4ccd8" :saturation 0.85
  :falls ((4 :speed 13 :wind 2 :size 0.022 :stretch 0.036 :color "#d0e0f8" :opacity 0.5
             :splash 0.26)))

(defweather storm :label "Storm" :tint "#98a4bc" :saturation 0.75 :lightning 9
  :ambience storm :thunder thunder
  :falls ((7 :speed 16 :wind 7 :size 0.024 :stretch 0.04 :color "#d8e4f8" :opacity 0.55
             :splash 0.3)))

(defweather fog :label "Fog" :tint "#d8e0e0" :saturation 0.8
  :mist (0.72 :color "#a4b8c0" :wind 0.35))

(defweather snow :label "Snow" :tint "#e4ecf8" :saturation 0.9
  :falls ((4 :speed 0.8 :wind 0.3 :sway 0.2 :size 0.055 :opacity 0.85)
          (0.6 :speed 1.2 :wind 0.45 :sway 0.3 :size 0.1 :opacity 0.75)))

(defweather blizzard :label "Blizzard" :ambience blizzard :tint "#ccd8ec" :saturation 0.75
  :falls ((6 :speed 3 :wind -8 :sway 0.25 :size 0.045 :stretch 0.018 :opacity 0.8)
          (0.7 :speed 4 :wind -12 :sway 0.4 :size 0.09 :stretch 0.022 :opacity 0.65))
  :mist (0.55 :color "#dce6f4" :wind -7))

;;; What comes with the dark

(defprefab restless-grave
  (spawner zombie (time-of-day night)
           :on-come (sound raise-dead) (particles shadow) (particles dust)
           :on-go (particles dust)))
