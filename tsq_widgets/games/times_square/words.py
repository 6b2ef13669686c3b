"""Every sentence that Times Square says to a pupil, apart from those about an answer."""

WORDS = {
    "lucky_coin": "Lucky Coin",
    "lucky_coin.does": "Roll any of your dice again.",
    "spanner": "Spanner",
    "spanner.does": "Move one die up or down by 1.",
    "water_balloon": "Water Balloon",
    "water_balloon.does": "Move a Zombie's number up or down by 1, 2 or 3.",
    "shrink_ray": "Shrink Ray",
    "shrink_ray.does": "Shrink a Zombie to a smaller number on its Wheel.",
    "mirror": "Mirror",
    "mirror.does": "Copy one die. The copy costs nothing if you leave it.",
    "barricade": "Barricade",
    "barricade.does": "Dice that you leave this turn bring no Zombies.",
    "roll-first": "Roll the dice first.",
    "rolled-already": "You have rolled already. Attack, or end your turn.",
    "real-dice": "Give one number from 1 to {most} for each die. I need {count} in all.",
    "no-such-strength": "There is no Zombie {strength} to attack.",
    "no-such-card": "That Zombie is not in play.",
    "wrong-card": "That card is Zombie {strength}, not Zombie {target}.",
    "no-such-item": "You don't have that Item to use.",
    "no-dice-left": "All your dice are used.",
    "too-many-dice": "A turn can't have more than {most} dice.",
    "no-zombie-fits": "The {item} can't change any of these Zombies.",
    "nothing-to-stop": "No Zombies can come this turn, so keep your Barricade.",
    "item-misused": "The {item} can't do that. {does}",
    "out-of-reach": "These dice could never hit {strength}, so pick another number.",
    "left-out": "These dice hardly ever make {strengths}, so those Zombies stay at home.",
    "more": "{count} more",
    "move.roll": "Roll the dice",
    "move.roll.real": "Roll {faces}",
    "move.attack": "Attack with {text}",
    "move.attack.target": "Attack Zombie {target} with {text}",
    "move.end_turn": "End the turn",
    "move.item": "Use the {item}",
    "move.item.dice": " on die {dice}",
    "move.item.card": " on card {card}",
    "move.item.to": " to make {to}",
}


def say(key: str, **details: object) -> str:
    return WORDS[key].format(**details)
