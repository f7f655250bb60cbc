;;; How the coast's monsters sound, and what they give off.

(deftable sounds
  (name (volume (0.4 0.5)) (voices 2) (pitch (0.92 1.08)))
  (:wrecker-alert 0.5 1) (:wrecker-hurt) (:wrecker-death 0.7 3)
  (:shield-crab-alert 0.5 1) (:shield-crab-hurt) (:shield-crab-death 0.7 3)
  (:bog-leech-alert 0.5 1) (:bog-leech-hurt) (:bog-leech-death 0.7 3)
  (:corpse-candle-alert 0.5 1) (:corpse-candle-hurt) (:corpse-candle-death 0.7 3)
  (:drowned-alert 0.5 1) (:drowned-hurt) (:drowned-death 0.7 3)
  (:marsh-hag-alert 0.5 1) (:marsh-hag-hurt) (:marsh-hag-death 0.7 3)
  (:gallows-heron-alert 0.5 1) (:gallows-heron-hurt) (:gallows-heron-death 0.7 3)
  (:chorister-alert 0.5 1) (:chorister-hurt) (:chorister-death 0.7 3)
  (:brine-jelly-alert 0.5 1) (:brine-jelly-hurt) (:brine-jelly-death 0.7 3))

(deftable sounds
  (name volume (reach 30) (voices 1) (pitch (0.97 1.03)))
  (:wreck-captain-alert 0.9) (:wreck-captain-hurt 0.5) (:wreck-captain-death 1)
  (:drowned-abbess-alert 1) (:drowned-abbess-hurt 0.5) (:drowned-abbess-death 1))

(deftable sounds
  (name volume caption (voices 2) (pitch (0.95 1.05)))
  (:splash 0.55)
  (:unsheathe 0.5 "A blade is drawn")
  (:breaker 0.8 "A wave breaks")
  (:cannon 0.95 "Cannon fire")
  (:fuse 0.45 "A fuse hisses")
  (:whistle 0.5 "A bosun's whistle")
  (:hymn 0.55 "A hymn" 2 1)
  (:drowned-toll 1 "A bell under water" 2 1))

;;; Water

(defparticles spray
  (ring :life 0.5 :size (0.3 1.1) :easing out :color "#90c8d8" :opacity (0.4 0) :flat t)
  (dot :count 16 :life (0.35 0.65) :size (0.06 0.04) :color "#b8e0ec" :opacity (1 1 1 0) :blend lit
       :speed (0.6 2.6) :lift (0.8 3) :gravity 11 :stretch 0.025))

(defparticles spout
  (wave :life 0.5 :size (0.4 2.2) :easing out :variety 0 :color "#78c8e8" :opacity (0.8 0.5 0) :flat t)
  (smoke :count 8 :life (0.4 0.7) :size (0.4 0.9) :color "#b8e4f0" :opacity (0.55 0) :blend glow
         :lift (1.5 5) :gravity 7 :scatter 0.3 :spin 90)
  (dot :count 40 :life (0.6 1) :size (0.08 0.04) :color ("#f0ffff" "#60b0d8") :opacity (1 1 0) :blend glow
       :speed (0.2 1.4) :lift (3 6.5) :gravity 12 :scatter 0.3 :stretch 0.04))

(defparticles ripples
  (ring :count 1.3 :life 1.7 :size (0.3 1.5) :easing out :variety 0.1 :color "#98c8c8" :opacity (0 0.4 0.2 0) :flat t))

(defparticles bubbles
  (ring :count 7 :life (0.6 1.1) :size (0.06 0.16) :color "#b0e8f8" :opacity (0.8 0.8 0)
        :lift (0.4 1) :scatter 0.3 :height 0.3))

(defparticles sea-foam
  (smoke :count 14 :life (0.3 0.5) :size (0.4 0.9) :color "#90d0e8" :opacity (0.35 0) :blend glow
         :lift (0 0.8) :scatter 0.4 :spin 120)
  (dot :count 22 :life (0.25 0.5) :size (0.08 0.04) :color "#e0f8ff" :opacity (0.9 0) :blend glow
       :speed (0.2 1) :lift (0.5 2) :gravity 9 :scatter 0.5))

;;; Fire and powder

(defparticles marsh-fire
  (glow :held t :life 0.7 :size (1.1 1.25 1.05 1.1) :color "#80d030" :opacity (0.4 0.5 0.35 0.4))
  (dot :count 5 :life (0.6 1.2) :size (0.045 0.02) :color ("#f0ffb0" "#70c020") :opacity (1 1 0)
       :speed (0.05 0.3) :lift (0.4 1)))

(defparticles marsh-burst
  (wave :life 0.4 :size (0.5 3.4) :easing out :variety 0 :color "#a0f040" :opacity (1 0.7 0) :flat t)
  (flame :count 16 :life (0.25 0.5) :size (0.35 0.8) :easing out :color ("#f4ffc0" "#90e030" "#205008")
         :opacity (0.9 0.7 0) :blend glow :speed (2 7) :drag 5 :lift (0 2) :height 0.6 :spin 160)
  :flash ("#a0f040" 5 0.4 1.8))

(defparticles fuse-sparks
  (star :held t :life 0.2 :size (0.5 0.3 0.5) :color "#ffe0a0" :opacity 1)
  (dot :count 24 :life (0.2 0.5) :size (0.04 0.02) :color ("#fff8d0" "#ff8020") :opacity (1 1 0)
       :speed (0.3 1.4) :lift (0.5 2) :gravity 6 :stretch 0.03))

(defparticles gunsmoke
  (star :life 0.14 :size (1.8 0.6) :color "#ffe0a0" :spin 90)
  (smoke :count 7 :life (0.6 1.2) :size (0.4 1.1) :easing out :color "#b8b4ac" :opacity (0.5 0) :blend lit
         :speed (1 4) :spread 40 :drag 3 :lift (0.1 0.6) :spin 60)
  :flash ("#ffb060" 4 0.2 1.6))

;;; Beams

(defparticles cannon-fire
  (streak :count 1 :life 0.25 :size (0.7 0.2) :color "#ff9030" :opacity (0.8 0) :blend glow :jag 0.02)
  (smoke :count 1.5 :life (0.5 0.9) :size (0.5 1.1) :easing out :color "#8c8880" :opacity (0.4 0) :blend lit
         :lift (0.1 0.6) :scatter 0.3 :spin 60)
  (flame :count 2.2 :life (0.25 0.5) :size (0.4 0.9) :easing out :color ("#fff0b0" "#ff9028" "#801800")
         :opacity (0.9 0.7 0) :blend glow :lift (0.3 2) :scatter 0.45 :height -0.4 :spin 160)
  (shard :count 2 :life (0.3 0.6) :size 0.16 :color "#9a7040" :opacity (1 1 0) :blend lit
         :lift (1 4) :gravity 12 :scatter 0.6 :spin 400 :height -0.5)
  :flash ("#ff9040" 5 0.3 1.4))

(defparticles rope
  (streak :count 1.5 :life 0.45 :size 0.09 :color "#d0b070" :opacity (1 1 0) :blend lit :jag 0.03))

(defparticles blood-draught
  (dot :count 9 :life 0.45 :size (0.08 0.04) :color "#c01818" :opacity (1 1 0) :blend glow :scatter 0.08 :height -0.3))

(defparticles wicker-thread
  (streak :count 1.5 :life 0.7 :size 0.07 :color "#ffb848" :opacity (0.1 0.35 0.05) :jag 0.05 :height -0.4))

(defparticles plainsong
  (streak :count 1.2 :life 0.7 :size (0.08 0.18) :color "#70d0ff" :opacity (0 0.5 0) :jag 0.06)
  (star :count 2 :life (0.4 0.8) :size (0.05 0.22 0) :color "#d8f8ff" :opacity 1 :lift (0.1 0.5) :scatter 0.1))

;;; Signs on a creature

(defparticles song
  (ring :life 0.9 :size (0.2 1.6) :easing out :variety 0 :color "#90e0ff" :opacity (0.7 0))
  :flash ("#90e0ff" 3 0.7 0.8))

(defparticles wicker-ring
  (ring :held t :life 1.2 :size (0.95 1.05 0.95) :color "#ffb848" :opacity (0.4 0.65 0.4) :flat t))

(defparticles soft-spot
  (glow :held t :life 0.5 :size (1 1.3 1) :color "#ff8070" :opacity (0.3 0.55 0.3) :height 0.35))
