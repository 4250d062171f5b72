reasons:
  - text: You have driven {patient.first} to dialysis three mornings a week since you passed your test. Last night you drove her here, and neither of you could think of anything to say.
  - text: You offered {patient.first} a kidney of your own, and were the wrong type. You have felt since then that you owed her one.
  - text: You are named on the form as {patient.first}’s next of kin. She said that it was only because you answer the telephone.
  - text: You were losing to {patient.first} at cards when her bleep went. She told you not to touch the table, as she would be back to finish.
  - text: "{patient.first} sat up with you through the worst month of your life, and never mentioned it again. One night on a plastic chair seemed little enough."
  - text: You live across the landing from {patient.first}, and listen every morning for her kettle. You came because the flat was too quiet.
  - text: You have {patient.first}’s glasses in your pocket. She handed them over at the theatre doors, and said to be there when she needed them.
  - text: You and {patient.first} had not spoken for two years. She rang last night and said, “Well, are you coming or not?”
  - text: You promised {patient.first} a pint of cold water, all at once, as soon as she was allowed it. You have brought the glass.
  - text: You are {patient.first}’s cousin, and the only one of the family who does not lower their voice around her. She asked for you specially.
  - text: You ran a marathon dressed as a kettle to raise money for this unit, because {patient.first} bet that you would not.
  - text: Your brother died waiting, in the chair next to {patient.first}’s. You kept on visiting, and wanted to see it go right for somebody.
  - text: You came to put up one shelf for {patient.first}, and have had Sunday dinner there ever since. The shelf is still in the hall.
  - text: "{patient.first} taught you to read properly long after you left school, and told nobody. You have written her a card, with no mistakes in it."
  - text: You told {patient.first}’s mother, at the end, that you would look after her. It has mostly meant being argued with.
  - text: You rent {patient.first}’s spare room, and know what to do when she faints. You had been looking forward to being of no use.
  - text: You have booked two seats on a night train for June, the first journey that {patient.first} has dared to plan. The tickets cannot be refunded.

secrets:
  - text: You were tested, and were a perfect match for {patient.first}. You told everybody that you were not.
    in: [office]
    payoff: "{pc.first} was a match, and lied. The result is filed here. If {pc.he} offers now, and the heart is shocked, roll a d6. On a 5 or 6, {patient.first} gets strong enough to accept."
  - text: You handed out Benway’s leaflets for a fee. One went to the man who cleans your windows.
    in: [origin]
    payoff: "{pc.first} recruited the donor for Benway. The leaflet is here among his things, with {pc.his} initials on it. The List knows {pc.his} voice, and turns to it first."
  - text: You prayed last week for somebody to die, anybody, so long as they matched.
    in: [hide]
    payoff: "{pc.first} prayed for a death. Here {pc.he} finds the donor’s snapshot, dropped by his wife. Saying sorry aloud to the List makes it lose a turn, once."
  - text: You have been spending {patient.first}’s savings. You did not think that she would live to need them.
    in: [safe]
    payoff: "{pc.first} has spent {patient.first}’s savings. Her handbag is here, with the bank statement and a note: “I know. It’s all right.” It is dated a year ago."
  - text: You slipped in to see {patient.first} after the operation. She called you “my duchess”, and you ran.
    in: [passage]
    payoff: "{pc.first} saw {patient.first} changing, and ran. The grapes that {pc.he} dropped are here. Having seen how the grafts pull, {pc.he} has +1 to break the List’s grip."
  - text: You are worn out with caring for {patient.first}. There is a packed suitcase in your car.
    in: [exit]
    payoff: "{pc.first} meant to leave for good tomorrow. Through a crack here {pc.he} can see the car, suitcase and all. Ask {pc.him} to speak first when the paddles are ready."
  - text: "{patient.first} made you swear that, if she ever stopped being herself, you would not let them keep her going."
    in: [hide]
    payoff: "{pc.first} swore not to let {patient.first} outlive her own mind. {patient.first} has scratched a message here: “{pc.first}, I may have changed my mind. Or he has.”"
  - text: You helped a porter to pick up some spilt linen this afternoon. Your thumb has been ticking ever since.
    in: [passage]
    payoff: "{pc.first} touched the donor’s blood. Here the thumb swings round like a compass, and shows the way to the box from now on. It is cured when the heart is ended."
  - text: You offered the coordinator money to move {patient.first} up the list. You think that it worked.
    in: [office]
    payoff: "{pc.first} tried to buy {patient.first}’s place. The envelope is here, unopened, marked “Return, kindly.” She was simply next. There is enough in it to bribe a courier."
  - text: You have never told {patient.first} that she once saved your life. You were waiting until she was well.
    in: [safe]
    payoff: "{pc.first} owes {patient.first} everything, and the letter saying so drops from {pc.his} coat here. Once {patient.first} has heard it, nobody need hold her at clock step 5."
  - text: You hid the notice about the evacuation, so that nobody would make you all go home.
    in: [start]
    payoff: "{pc.first} hid the evacuation notice, and it slides out from under a cushion here. On the back is a staff plan, which names every room on this floor."
  - text: You faint at the sight of stitches, and have got through every visit by looking at the ceiling.
    in: [passage]
    payoff: "{pc.first} cannot look at wounds, and so looks up. Here that reveals a first aid kit on top of a duct. No crier ever surprises {pc.him}."
  - text: You told Miss Varley in the waiting room that there was nothing to be afraid of. She had wanted to go home.
    in: [origin]
    payoff: "{pc.first} talked Miss Varley into staying. Her coat is here, buttoned for leaving. If {pc.he} takes her hand, the List has one attack fewer that turn."
  - text: You once switched off {patient.first}’s bleep to get a night’s sleep. You have never dared ask if it went.
    in: [office]
    payoff: "{pc.first} once switched off the bleep. The call book here has that night in it: “No answer. Offered elsewhere.” It was a good kidney."
  - text: You took two bottles of {patient.first}’s painkillers, and have been taking them ever since.
    in: [store]
    tags: [drugs]
    payoff: "{pc.first} has been using {patient.first}’s painkillers, and here is a whole carton. A dose lets anyone ignore the next 1 damage. The others see how well {pc.he} knows the label."
  - text: A newspaper is paying you for the story of {patient.first}’s operation. There is a camera in your sandwich box.
    in: [exit]
    payoff: "{pc.first} sold the story, and the camera starts rewinding loudly here. Threatened with the film, Benway’s couriers ask no questions, and never come back."
  - text: You passed the donor’s wife crying by the lifts, guessed who she was, and could not stop smiling.
    in: [passage]
    payoff: "{pc.first} smiled at the widow. Her handkerchief lies here, smelling of her soap. The List will not bite whoever carries it, but will not willingly let go."

entrances:
  - text: You went to find a working coffee machine for everyone at half past nine. You are back, with no coffee, holding something heavy.
  - text: You came late to sit with {patient.first}, and crawled under the police tape in the fog, armed. The window that let you in has been boarded behind you.
  - text: You are Mr Okell’s oldest friend, and hid from the police under a bed. You have a weapon, and would like a word before anyone uses theirs on him.
  - text: You gave blood this afternoon, to feel useful, and fainted behind a curtain. You have woken with a biscuit in one hand, and soon find a weapon for the other.
  - text: You drove Mrs Tolley here and said that you would wait. You have been waiting in a lavatory cubicle, armed, with your feet off the floor.
  - text: You came to deliver flowers for {patient.first}, and have been going from cupboard to cupboard since ten. You have kept hold of the flowers, and a weapon.
