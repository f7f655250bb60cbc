"""What the tables cannot say. Save this file, and the running game changes."""

from d2kit import Action, Corpse, Entity, Health, Plugin, UseSkill, World

game = Plugin()


@game.behaviour("feed")
def feed(me: Entity, world: World, within: float = 5) -> Action | None:
    """When hurt, go and gnaw on the nearest corpse."""
    if me[Health].share > 0.75:
        return None
    corpse = world.nearest(me.position, having=Corpse, within=within)
    return UseSkill("gnaw", corpse) if corpse else None
