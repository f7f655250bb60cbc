;;; How Act III's monsters sound, and what they give off. Most are lit, so that they show on snow.

(deftable sounds
  (name (volume (0.4 0.5)) (voices 2) (pitch (0.92 1.08)))
  (:rime-wolf-alert 0.5 1) (:rime-wolf-hurt) (:rime-wolf-death 0.7 3)
  (:crag-ram-alert 0.5 1) (:crag-ram-hurt) (:crag-ram-death 0.7 3)
  (:stilled-alert 0.5 1) (:stilled-hurt) (:stilled-death 0.7 3)
  (:snow-troll-alert 0.6 1) (:snow-troll-hurt) (:snow-troll-death 0.8 3)
  (:magpie-harpy-alert 0.5 1) (:magpie-harpy-hurt) (:magpie-harpy-death 0.7 3)
  (:thrall-alert 0.4 1) (:thrall-hurt) (:thrall-death 0.7 3)
  (:overseer-alert 0.6 1) (:overseer-hurt) (:overseer-death 0.7 3)
  (:sapper-alert 0.5 1) (:sapper-hurt) (:sapper-death 0.7 3)
  (:bronze-sentinel-alert 0.5 1) (:bronze-sentinel-hurt) (:bronze-sentinel-death 0.7 3)
  (:slagling-alert 0.4 1) (:slagling-hurt) (:slagling-death 0.6 3)
  (:silent-brother-alert 0.3 1) (:silent-brother-hurt 0.3) (:silent-brother-death 0.6 3))

(deftable sounds
  (name volume reach (voices 1) (pitch (0.97 1.03)))
  (:white-hart-alert 0.9 40) (:white-hart-hurt 0.5 24) (:white-hart-death 1 40)
  (:crucible-golem-alert 1 40) (:crucible-golem-hurt 0.5 24) (:crucible-golem-death 1 40)
  (:founder-alert 0.8 40) (:founder-hurt 0.45 24) (:founder-death 1 40))

(deftable sounds
  (name volume caption (voices 2) (pitch (0.95 1.05)) (reach 20))
  (:howl 0.7 "A howl" 1 _ 30)
  (:snort 0.6 "A snort")
  (:hooves 0.6 "Hoofbeats")
  (:ice-crack 0.55 "Ice cracks" 3)
  (:ice-shatter 0.7 _ 3)
  (:whip 0.7 "A whip cracks")
  (:fuse-hiss 0.55 "A fuse hisses")
  (:gong-raised 0.5)
  (:hush 0.5 "Hush" 1)
  (:molten-pour 0.8 "Molten bronze pours")
  (:quench 0.8 "Metal hisses as it cools" 1)
  (:anvil-blow 0.7 _ 3)
  (:handbell 0.6 "A handbell" _ 1)
  (:clock-tick 0.7 "A clock ticks")
  (:clock-stops 0.9 "A clock runs down" 1 1))

(defparticles snow-dust
  (smoke :count 9 :life (0.5 1) :size (0.3 1) :easing out :color "#d8e4f4" :opacity (0.6 0)
         :blend lit :speed (1 2.6) :drag 3.5 :lift (0.2 0.8) :scatter 0.2 :height 0.15 :spin 50))

(defparticles rime-chips
  (shard :count 9 :life (0.5 0.9) :size 0.13 :variety 0.5 :color ("#d0ecff" "#4890d8") :opacity (1 1 1 0)
         :blend lit :speed (0.6 2) :lift (0.8 2.8) :gravity 11 :spin 300))

(defparticles feathers
  (shard :count 4 :life (0.9 1.5) :size 0.16 :color "#202030" :opacity (1 1 0) :blend lit
         :speed (0.4 1.4) :drag 3 :lift (0 1) :gravity 1.5 :spin 200)
  (shard :count 3 :life (0.9 1.5) :size 0.16 :color "#3060d0" :opacity (1 1 0) :blend lit
         :speed (0.4 1.4) :drag 3 :lift (0 1) :gravity 1.5 :spin 200))

(defparticles rime-breath
  (smoke :count 9 :life (0.4 0.8) :size (0.25 0.6) :color "#3888e8" :opacity (0 0.45 0) :blend glow
         :lift (0.1 0.5) :scatter 0.2 :height 0.2 :spin 60))

(defparticles howl
  (wave :life 0.8 :size (0.6 9) :easing out :variety 0 :color "#3080e8" :opacity (0.7 0.4 0)
        :blend glow :flat t))

(defparticles knitting
  (star :count 12 :life (0.6 1) :size (0.1 0.32 0) :color "#30d060" :opacity 1 :blend glow
        :lift (0.6 1.3) :scatter 0.5 :height 0.7))

(defparticles spilt-gold
  (star :held t :life 0.5 :size (0.4 0.7 0.4) :color "#ffc820" :opacity 1 :blend glow :height 0.4)
  (dot :count 9 :life (0.8 1.2) :size 0.09 :color "#f0b818" :opacity (1 1 1 0) :blend glow
       :speed (0 0.4) :gravity 7 :height 0.5))

(defparticles lit-fuse
  (dot :count 30 :life (0.15 0.4) :size (0.05 0.02) :color ("#fff8d0" "#ff8020") :opacity (1 1 0)
       :blend glow :speed (0.3 1.2) :lift (0.3 2) :gravity 6 :stretch 0.03))

(defparticles gong-shine
  (ring :held t :life 0.6 :size (1.3 1.4 1.3) :tall 1.25 :color "#ffc850" :opacity (0.5 0.8 0.5)
        :blend glow :height 0.65))

(defparticles ring-of-silence
  (ring :held t :life 3 :size 6.6 :variety 0 :color "#8880e8" :opacity (0.4 0.55 0.4) :blend glow :flat t))

(defparticles white-heat
  (flame :count 14 :life (0.4 0.8) :size (0.5 0.15) :tall 1.5 :color ("#ffd070" "#ff6818" "#801800")
         :opacity (0 0.6 0.4 0) :blend glow :lift (0.8 1.6) :scatter 0.35)
  (dot :count 10 :life (0.8 1.6) :size (0.05 0.025) :color ("#ffe090" "#ff6010") :opacity (1 1 0)
       :speed (0.1 0.6) :lift (1 2.2) :scatter 0.4))

(defparticles steam
  (smoke :count 7 :life (0.9 1.5) :size (0.4 1.2) :color "#d8e0f0" :opacity (0 0.4 0) :blend lit
         :speed (0.1 0.4) :lift (0.8 1.4) :scatter 0.5 :height 0.3 :spin 40))

(defparticles chime
  (wave :life 0.6 :size (0.5 4) :easing out :variety 0 :color "#ffc050" :opacity (0.8 0.4 0)
        :blend glow :flat t)
  :flash ("#ffd890" 5 0.4 1))
