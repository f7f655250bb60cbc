;;; How places are lit, and what blows, spells and fires give off. Lengths are in tiles.

;;; Moods

(defmood village :ambient "#5c74b4" :exposure 1.14 :dark-saturation 0.7 :saturation 1.1
  :vignette 0.42 :air fireflies)
(defmood wilds :ambient "#7490c8" :exposure 1.35 :dark-saturation 0.65 :saturation 1.1
  :vignette 0.42 :air fireflies)
(defmood crypt :ambient "#38446c" :exposure 1.02 :dark-saturation 0.6
  :vignette 0.42 :unexplored 0 :air motes)
(defmood caves :ambient "#405c6c" :exposure 1.25 :dark-saturation 0.65
  :vignette 0.42 :unexplored 0 :air motes)
(defmood grotto :ambient "#4c88a0" :exposure 1.3 :dark-saturation 0.9
  :vignette 0.42 :unexplored 0 :air weeping)
(defmood ossuary :ambient "#3c4430" :exposure 1.1 :dark-saturation 0.7
  :vignette 0.48 :unexplored 0 :air motes)
(defmood depths :ambient "#584450" :exposure 1.25 :dark-saturation 0.75
  :vignette 0.46 :unexplored 0 :air sifting)
(defmood lair :ambient "#302848" :exposure 1.2 :dark-saturation 0.7
  :vignette 0.55 :unexplored 0 :air ash)

;;; Liquids, which ground tiles name

(defliquid water :size 0.4 :speed 0.12 :swell 0.17 :glint 0.13 :foam 0.1 :color "#c8e0e8")
(defliquid river :size 0.45 :speed 0.16 :flow (0.1 0.6) :swell 0.22 :glint 0.18 :foam 0.25
  :color "#d0e4e8")
(defliquid sea :size 0.8 :speed 0.35 :ripple 0.7 :swell 0.27 :glint 0.2 :foam 0.65
  :color "#e0f0f0")
(defliquid molten :size 0.7 :speed 0.08 :flow (0.12 0.12) :ripple 0.9 :swell 0.35 :glint 0.4
  :foam 0 :color "#ffc860" :glow 1)

;;; The air

(defparticles motes
  (dot :count 0.12 :life (3 6) :size 0.035 :color "#fff0d8" :opacity (0 0.55 0.4 0) :blend lit
       :speed (0.02 0.12) :lift (-0.05 0.05) :height 1))

(defparticles weeping
  (dot :count 0.35 :life 0.55 :size 0.03 :color "#c0f0ff" :opacity (0.2 0.8) :height 2.6
       :lift (-3 -2.6) :gravity 6 :stretch 0.03)
  (ring :count 0.3 :life 1.1 :size (0.05 0.8) :easing out :color "#a0e0f0" :opacity (0.3 0)
        :flat t))

(defparticles sifting
  (dot :count 0.2 :life (1.5 2.2) :size 0.035 :color "#d8b088" :opacity (0 0.7 0.5 0) :blend lit
       :height 2.4 :lift (-1.1 -0.7)))

(defparticles fireflies
  (glow :count 0.02 :life (3 6) :size 0.16 :color "#d8f080" :opacity (0 1 0.2 1 0.3 0)
        :speed (0.1 0.3) :lift (-0.05 0.12) :height 0.7))

(defparticles ash
  (dot :count 0.14 :life (2 4) :size 0.04 :color ("#ffb060" "#d04018") :opacity (0 1 0.7 0)
       :speed (0.1 0.3) :spread 60 :lift (0.2 0.6) :height 0.2))

;;; Wounds

(defparticles blood
  (splat :count 0.9 :life 0.35 :size (0.3 0.95) :easing out :variety 0.4 :color "#44080a"
         :opacity 0.8 :blend lit :speed (0.5 2.5) :drag 8 :spread 70 :flat t :stays t)
  (smoke :count 2 :life 0.3 :size (0.2 0.6) :easing out :color "#640a0a" :opacity (0.55 0)
         :blend lit :speed (0.5 1.5) :spread 60)
  (dot :count 16 :life (0.35 0.65) :size (0.06 0.04) :color "#701010" :opacity (1 1 1 0) :blend lit
       :speed (0.6 3) :spread 90 :lift (0.3 2.6) :gravity 11 :stretch 0.025))

(defparticles ichor
  (splat :count 0.9 :life 0.35 :size (0.2 0.65) :easing out :variety 0.45 :color "#384410"
         :opacity 0.75 :blend lit :speed (0.5 2.5) :drag 8 :spread 70 :flat t :stays t)
  (dot :count 14 :life (0.35 0.65) :size (0.06 0.04) :color "#687c20" :opacity (1 1 1 0) :blend lit
       :speed (0.6 3) :spread 90 :lift (0.3 2.6) :gravity 11 :stretch 0.025))

(defparticles bone-dust
  (smoke :count 3 :life (0.4 0.7) :size (0.2 0.7) :easing out :color "#c8bca0" :opacity (0.45 0)
         :blend lit :speed (0.3 1.2) :drag 3 :spread 100 :spin 60)
  (shard :count 7 :life (0.7 1.2) :size 0.11 :color "#e0d6b8" :opacity (1 1 1 0) :blend lit
         :speed (0.6 2.4) :spread 120 :lift (0.5 2.6) :gravity 11 :spin 300))

(defparticles splinters
  (smoke :count 4 :life (0.5 0.9) :size (0.3 0.9) :easing out :color "#907858" :opacity (0.4 0)
         :blend lit :speed (0.3 1.2) :drag 3 :spin 60)
  (shard :count 14 :life (0.8 1.4) :size 0.18 :variety 0.5 :color "#9a7040" :opacity (1 1 1 0)
         :blend lit :speed (0.6 2.4) :lift (1 3.4) :gravity 11 :spin 300))

(defparticles potsherds
  (smoke :count 3 :life (0.5 0.9) :size (0.3 0.9) :easing out :color "#a09480" :opacity (0.4 0)
         :blend lit :speed (0.3 1.2) :drag 3 :spin 60 :height 0.25)
  (shard :count 9 :life (0.8 1.4) :size 0.17 :variety 0.5 :tall 1.6 :color "#a87850"
         :opacity (1 1 1 0) :blend lit :speed (0.6 2.2) :lift (1 3) :gravity 11 :spin 300
         :scatter 0.2 :height 0.3))

(defparticles ice-chips
  (smoke :count 2 :life (0.4 0.8) :size (0.4 1) :easing out :color "#d8ecff" :opacity (0.4 0)
         :blend lit :speed (0.3 1.2) :drag 3 :spin 60 :height 0.5)
  (shard :count 10 :life (0.8 1.4) :size 0.22 :variety 0.6 :color "#c0e4ff" :opacity (1 1 1 0)
         :blend lit :speed (0.6 2.4) :lift (0.5 3) :gravity 11 :spin 300 :scatter 0.4 :height 0.7))

(defparticles sparks
  (star :life 0.12 :size (0.8 0.3) :color "#ffe8b0" :spin 90)
  (dot :count 12 :life (0.2 0.45) :size (0.04 0.02) :color ("#fff8d0" "#ffa030" "#c03008")
       :opacity (1 1 0) :speed (1.5 4.5) :spread 160 :lift (0 3) :gravity 9 :stretch 0.035)
  :flash ("#ffd090" 2 0.12 0.8))

(defparticles dust
  (smoke :count 9 :life (0.5 1) :size (0.3 1) :easing out :color "#a09480" :opacity (0.4 0)
         :blend lit :speed (1 2.6) :drag 3.5 :lift (0.1 0.5) :scatter 0.2 :height 0.15 :spin 50))

;;; Fire

(defparticles embers
  (glow :held t :life 0.7 :size (1.6 1.7 1.55 1.66 1.6) :color "#ff8030"
        :opacity (0.55 0.64 0.5 0.6 0.55))
  (dot :count 5 :life (0.8 1.8) :size (0.045 0.025) :color ("#ffe090" "#ff8020" "#c02800")
       :opacity (1 1 0) :speed (0.05 0.3) :lift (0.5 1.2) :scatter 0.12))

(defparticles lamp
  (glow :held t :life 1.1 :size 1.2 :color "#ffb050" :opacity (0.7 0.78 0.66 0.75 0.7)))

(defparticles smoke
  (smoke :count 4 :life (1.6 2.6) :size (0.25 0.9) :color "#585450" :opacity (0 0.35 0.2 0)
         :blend lit :speed (0.05 0.2) :lift (0.4 0.7) :scatter 0.08 :spin 30))

(defparticles fire-trail
  (glow :held t :size 1.3 :color "#ff7020" :opacity 0.55)
  (flame :count 45 :life (0.15 0.35) :size (0.36 0.1) :color ("#ffd070" "#ff6818" "#801800")
         :opacity (0.8 0.6 0) :blend glow :speed (0 0.4) :lift (0.2 0.9) :scatter 0.06 :spin 200)
  (dot :count 18 :life (0.3 0.8) :size (0.045 0.02) :color ("#ffe090" "#ff6010")
       :opacity (1 1 0) :speed (0.1 0.7) :lift (-0.2 0.9)))

(defparticles fire-burst
  (splat :life 0.4 :size (0.6 1.5) :easing out :color "#080604" :opacity (0 0.35) :blend lit
         :flat t :stays t)
  (smoke :count 4 :life (0.7 1.2) :size (0.5 1.2) :easing out :color "#282420" :opacity (0 0.5 0)
         :blend lit :speed (0.4 1.6) :drag 2.5 :lift (0.8 1.8) :height 0.5 :spin 60)
  (flame :count 14 :life (0.25 0.55) :size (0.35 0.8) :easing out
         :color ("#fff0b0" "#ff9028" "#c03808" "#401008") :opacity (0.9 0.8 0.5 0) :blend glow
         :speed (1 4) :drag 5 :lift (0 2.2) :height 0.4 :spin 160)
  (dot :count 26 :life (0.4 1) :size (0.05 0.025) :color ("#fff0b0" "#ff8020" "#c02800")
       :opacity (1 1 0) :speed (1.5 5.5) :drag 2 :lift (0.5 4) :gravity 5 :height 0.4 :stretch 0.03)
  :flash ("#ff8838" 5.5 0.45 2))

;;; Frost

(defparticles frost-trail
  (glow :held t :size 1 :color "#4890ff" :opacity 0.5)
  (smoke :count 24 :life (0.25 0.5) :size (0.18 0.4) :color "#78b0f0" :opacity (0.5 0) :spin 90)
  (star :count 18 :life (0.3 0.7) :size (0.2 0.05) :color "#d8f0ff" :opacity (1 1 0)
        :speed (0.1 0.5) :gravity 1.5 :scatter 0.08))

(defparticles frost-burst
  (wave :life 0.4 :size (0.3 2.2) :easing out :variety 0 :color "#88c4ff" :opacity (1 0.8 0)
        :flat t)
  (shard :count 22 :life (0.3 0.6) :size (0.12 0.08) :color ("#f0faff" "#70b0ff") :opacity (1 1 0)
         :blend glow :speed (1.5 4) :drag 3 :lift (0.3 2.4) :gravity 6 :height 0.3 :stretch 0.05)
  (star :count 12 :life (0.4 0.9) :size (0.1 0.3 0) :color "#d8f0ff" :opacity 1
        :scatter 0.9 :lift (0.1 0.6) :height 0.2)
  :flash ("#70b0ff" 5 0.4 1.8))

;;; Poison and shadow

(defparticles poison
  (smoke :count 6 :life (0.6 1.1) :size (0.2 0.55) :color "#58a018" :opacity (0 0.5 0) :blend glow
         :speed (0 0.3) :lift (0.2 0.6) :scatter 0.22 :height 0.5 :spin 50)
  (dot :count 5 :life (0.5 0.9) :size (0.03 0.07) :color "#b0f050" :opacity (1 1 0)
       :lift (0.3 0.8) :scatter 0.25 :height 0.6))

(defparticles poison-trail
  (smoke :count 24 :life (0.25 0.5) :size (0.2 0.38) :color "#58a018" :opacity (0.55 0) :blend glow
         :spin 90)
  (dot :count 14 :life 0.5 :size 0.05 :color "#a0e040" :opacity (1 1 0) :speed (0 0.3) :gravity 6))

(defparticles shadow
  (smoke :count 9 :life (0.5 1) :size (0.35 0.8) :color "#140820" :opacity (0 0.7 0) :blend lit
         :speed (0.1 0.8) :drag 2 :lift (0.4 1.2) :scatter 0.3 :height 0.3 :spin 80)
  (flame :count 9 :life (0.4 0.8) :size (0.3 0.1) :tall 1.6 :color ("#b878ff" "#5020a0")
         :opacity (0 0.9 0) :lift (0.8 1.8) :scatter 0.35 :height 0.2)
  :flash ("#9058ff" 3 0.5 1))

(defparticles shadow-trail
  (glow :held t :size 1 :color "#7838e0" :opacity 0.5)
  (flame :count 36 :life (0.2 0.45) :size (0.3 0.1) :color ("#b878ff" "#301060") :opacity (0.8 0)
         :blend glow :speed (0 0.3) :lift (0 0.6) :spin 200))

;;; Blessings and travel

(defparticles heal
  (ring :life 0.6 :size (0.5 1.2) :easing out :variety 0 :color "#ffd890" :opacity (0.8 0) :flat t)
  (star :count 14 :life (0.6 1.1) :size (0.08 0.26 0) :color "#ffe8b8" :opacity 1
        :lift (0.6 1.5) :scatter 0.35 :height 0.3)
  :flash ("#ffe0a0" 3 0.6 0.8))

(defparticles level-up
  (wave :life 0.8 :size (0.4 3.4) :easing out :variety 0 :color "#ffc860" :opacity (1 0.7 0)
        :flat t)
  (dot :count 50 :life (0.6 1.4) :size 0.04 :color ("#fff8d8" "#ffb840") :opacity (0 1 1 0)
       :lift (1 3.4) :scatter 0.5 :stretch 0.12)
  :flash ("#ffd070" 6 1.2 2))

(defparticles teleport
  (ring :life 0.45 :size (1.6 0.3) :easing in :variety 0 :color "#88a8ff" :opacity (0.4 1 0)
        :flat t)
  (glow :life 0.3 :size (1.2 0.2) :tall 2.4 :variety 0 :color "#a8c0ff" :height 0.7)
  (dot :count 28 :life (0.3 0.7) :size 0.04 :color ("#f0f4ff" "#6080ff") :opacity (1 1 0)
       :lift (1.5 4) :scatter 0.35 :stretch 0.08)
  :flash ("#88a8ff" 4.5 0.4))

;;; Statuses, which show on their bearer

(defparticles burning
  (flame :count 22 :life (0.3 0.55) :size (0.3 0.12) :tall 1.5
         :color ("#ffc860" "#ff6818" "#801800")
         :opacity (0 0.8 0.5 0) :blend glow :lift (0.8 1.6) :scatter 0.18 :height 0.45)
  (dot :count 5 :life (0.5 1) :size (0.045 0.025) :color ("#ffe090" "#ff6010") :opacity (1 1 0)
       :speed (0.1 0.4) :lift (0.8 1.6) :height 0.7))

(defparticles frozen
  (smoke :count 4 :life (0.7 1.1) :size (0.3 0.6) :color "#78b0f0" :opacity (0 0.3 0)
         :lift (-0.4 -0.2) :scatter 0.2 :height 0.6 :spin 40)
  (star :count 6 :life 0.5 :size (0.05 0.28 0) :color "#d8f0ff" :opacity 1 :scatter 0.25
        :lift (-0.8 0.8) :height 0.7))

(defparticles fury
  (ring :held t :life 0.8 :size (0.9 1 0.9) :color "#ff4020" :opacity (0.3 0.6 0.3) :flat t)
  (dot :count 10 :life (0.4 0.8) :size 0.035 :color ("#ffb070" "#e02008") :opacity (0 1 0)
       :lift (1 2) :scatter 0.35 :stretch 0.07))

(defparticles blessed
  (ring :held t :life 1.6 :size (0.9 1 0.9) :color "#ffd890" :opacity (0.2 0.45 0.2) :flat t)
  (star :count 4 :life (0.8 1.2) :size (0.08 0.24 0) :color "#ffe8b8" :opacity 1
        :lift (0.5 1) :scatter 0.35 :height 0.2))

(defparticles stun
  (star :count 8 :life 0.5 :size (0.05 0.26 0) :color "#ffe878" :opacity 1
        :speed (0.2 0.4) :scatter 0.15 :height 1.4))

;;; Beams

(defparticles lightning
  (glow :count 1.5 :life 0.2 :size 1.1 :color "#3858e8" :opacity (0.5 0))
  (streak :count 2.2 :life 0.26 :size (0.24 0.1) :color ("#ffffff" "#88a8ff") :opacity (1 0.5 1 0)
          :jag 0.15)
  (streak :count 3 :life 0.18 :size 0.09 :color "#98b8ff" :opacity (0.5 1 0) :jag 0.24)
  (dot :count 3 :life (0.2 0.45) :size 0.035 :color "#d0e0ff" :speed (0.5 2) :lift (-1 1.5)
       :gravity 5 :stretch 0.03)
  :flash ("#88a8ff" 5 0.25 1.8))

(defparticles soul
  (streak :count 1.5 :life 0.6 :size (0.1 0.26) :color "#58e0a8" :opacity (0 0.6 0) :jag 0.08)
  (flame :count 6 :life (0.4 0.9) :size (0.22 0.08) :color ("#c0ffe0" "#30b080") :opacity (0 0.9 0)
         :lift (0.1 0.6) :scatter 0.1 :spin 120)
  :flash ("#58e0a8" 3 0.7 1))

(defparticles warded
  (ring :held t :life 1.2 :size (1.25 1.35 1.25) :tall 1.25 :color "#a8d0ff" :opacity (0.3 0.55 0.3)
        :height 0.6))

(defparticles fire-ray
  (streak :count 1.5 :life 0.26 :size (0.7 0.6) :color "#ff6010" :opacity (0.8 0.8 0.4) :blend glow
          :jag 0.02)
  (streak :count 1.5 :life 0.26 :size 0.24 :color "#fff0b0" :opacity (1 0.9 0.5) :jag 0.01)
  (flame :count 5 :life (0.2 0.4) :size (0.5 0.2) :color ("#ffb048" "#c03808") :opacity (0.8 0)
         :blend glow
         :lift (0.2 1) :scatter 0.08 :spin 160)
  :flash ("#ff8030" 3.5 0.25 1))

(defparticles chain
  (shard :count 7 :life 0.35 :size 0.2 :color "#d0d0d8" :opacity (1 1 0) :blend lit :variety 0)
  (streak :count 1.5 :life 0.3 :size 0.08 :color "#b0b0c0" :opacity (0.7 0) :jag 0.01))

(defparticles fissure
  (smoke :count 3 :life (0.4 0.8) :size (0.5 1.3) :easing out :color "#6a5c4c" :opacity (0.6 0)
         :blend lit
         :lift (0.2 1) :scatter 0.6 :height -0.5)
  (shard :count 8 :life (0.3 0.6) :size 0.16 :color "#a08c70" :opacity (1 1 0) :blend lit
         :lift (1 4) :gravity 12 :scatter 0.8 :spin 400 :height -0.5)
  (streak :count 1.5 :life 0.5 :size (0.4 0.1) :color "#ff8838" :opacity (0.9 0) :jag 0.25
          :height -0.7))
