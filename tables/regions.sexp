;;; The pages of the travel map. demo/art/interface/charts/lands.py draws each place at its :position.

(defregion land :label "The Whole Land" :picture "ui/charts/land.webp")

(defregion ashmere
  :label "Ashmere, and Beneath" :picture "ui/charts/ashmere.webp" :region land :position (0.2 0.44))

(defregion coast
  :label "The Drowned Coast" :picture "ui/charts/coast.webp" :region land :position (0.53 0.72))

(defregion mountain
  :label "The Founder's Mountain" :picture "ui/charts/mountain.webp" :region land :position (0.76 0.42))
