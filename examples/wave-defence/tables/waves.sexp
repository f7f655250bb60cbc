;;; The table `waves` is declared in rules.py.

(defwave scouts
  :label "Scouts are on the road" :lull 8
  :troops (gnawer 8)
  :reward (give-item health-potion) (give-item tunic))

(defwave bones
  :label "The barrows open"
  :troops (skeleton 8) (gnawer 6)
  :reward (give-item long-sword) (give-item buckler))

(defwave flesh
  :label "The slow ones come"
  :troops (zombie 10) (skeleton 8)
  :reward (give-item health-potion) (on-each beacon (heal 50 :percent t)))

(defwave dawn
  :label "Hold until dawn"
  :troops (zombie 10) (skeleton 12) (gnawer 16))

(deftable controls
  (name       label                 keys)
  (call-wave  "Call the next wave"  "n"))
