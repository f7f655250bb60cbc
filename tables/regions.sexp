;;; The pages of the travel map.

(defregion land :label "The Land of the Three Bells")
(defregion ashmere :label "Ashmere, and Beneath" :region land :position (0.2 0.44))
(defregion coast :label "The Drowned Coast" :region land :position (0.53 0.72))
(defregion mountain :label "The Founder's Mountain" :region land :position (0.76 0.42))
