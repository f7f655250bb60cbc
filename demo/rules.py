"""The little Python that The Hollow Bell needs. All the rest of it is in tables/."""

from d2kit import Action, Corpse, Entity, Plugin, UseSkill, World, are_friends, foe_of, is_a

game = Plugin("hollow-bell")


@game.behaviour("raise-dead", every=0.5)
def raise_dead(me: Entity, world: World, within: float = 5) -> Action | None:
    """In a fight, walk up to a fallen skeleton or gnawer and stand it up again."""

    def is_worth_raising(corpse: Entity) -> bool:
        return are_friends(me, corpse) and is_a(world, corpse, "raisable")

    corpse = world.nearest(me.position, having=Corpse, within=within, where=is_worth_raising)
    return UseSkill("raise", corpse) if corpse and foe_of(me) else None
