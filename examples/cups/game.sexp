(defgame
  :title "Cups"
  :id cups
  :plugins (spatial)
  :scripts ("rules.py")
  :view-scripts ("screens.py"))
