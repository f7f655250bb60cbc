;;; A sound plays assets/sounds/NAME.ogg, or one of NAME-1.ogg, NAME-2.ogg and so on.

(deftable sounds
  (name         (volume 0.6)  (pitch (0.92 1.08)))
  (swing-light  0.35)
  (blade-flesh)
  (blade-bone)
  (step-stone   0.25)
  (fire-cast)
  (barrel-break)
  (chest)
  (potion)
  (level-up)
  (gold)
  (item-drop)
  (item-pick-up)
  (hero-hurt)
  (hero-death)
  (skeleton-alert)
  (skeleton-hurt)
  (skeleton-death)
  (zombie-alert)
  (zombie-hurt)
  (zombie-death)
  (gnawer-alert)
  (gnawer-hurt)
  (gnawer-death))

(defsound click :volume 0.5 :bus interface)
(defsound fire-loop :volume 0.4 :loop t :reach 8 :bus ambience)
(defsound music-crypt :volume 0.5 :loop t :bus music)

(deftable impact-sounds
  (weapon-class  armor-class  sound)
  (any           any          blade-flesh)
  (any           bone         blade-bone))

(deftable footsteps
  (surface  sound)
  (any      step-stone))

(defrules items :drop-sound item-drop :pick-up-sound item-pick-up :gold-sound gold)
