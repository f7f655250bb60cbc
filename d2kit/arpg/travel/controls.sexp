(deftable controls
  (name    label     keys   pad  order)
  (travel  "Travel"  ("m")  ()   23))
