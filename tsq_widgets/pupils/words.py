"""What the door says."""

from tsq_widgets.language.sentences import Words

WORDS = Words(
    {
        "your-name": "Your name",
        "each-picture": "Each picture",
        "wrong-pictures": "Those are not the pictures. Which one comes first?",
        "turned-away": "Your teacher said no. Is that your name?",
        "just-chosen": "Someone has just chosen pictures for {name}.",
        "too-many": "That is a lot of new names for one device. Wait five minutes, or use another device.",
        "not-at-home": "I can't let that name in. Type it as it is in class, or ask your teacher.",
        "gone": "Your teacher has taken that name out of the class.",
        "pick-again": "Your teacher has changed the names. Find yours again.",
        "sent-out": "Your teacher has taken you out of the class for now.",
        "picture.lucky_coin": "Coin",
        "picture.spanner": "Spanner",
        "picture.water_balloon": "Balloon",
        "picture.parcel": "Parcel",
        "picture.banana_skin": "Banana",
        "picture.pigeon": "Bird",
        "picture.alarm_clock": "Clock",
        "picture.robot": "Robot",
        "picture.barking_puppy": "Puppy",
        "picture.toy_cars": "Car",
        "picture.bakery": "Cake",
        "picture.helipad": "Helicopter",
    }
)
say = WORDS.say
