# Moments when a survivor’s skill shines, true anywhere on any site.
spotlights:
  - skill: weapon
    text: "{pc.first} paces out the ground here and picks the spot with room to swing. In any fight here, {pc.he} strikes first, even if surprised."
  - skill: weapon
    text: "{pc.first} sees a companion holding a weapon like an umbrella, and moves one thumb and one foot. That companion has +1 on their next attack."
  - skill: theft
    text: Without really meaning to, {pc.first} has kept something. The player names one small, ordinary thing from a place already visited, and finds it up {pc.his} sleeve.
  - skill: theft
    text: "{pc.first} practises on the others until nobody feels the hand go in. Once tonight {pc.he} can take a small thing from beside a creature without disturbing it."
  - skill: lockpicking
    text: "{pc.first} treads on a hairgrip, and spends a minute bending it against {pc.his} teeth. It is good for +1 on one attempt at a lock."
  - skill: lockpicking
    text: "{pc.first} has been noticing the fittings, all put in by one lazy contractor. The next lock that {pc.he} picks is neither slow nor loud to open."
  - skill: climb
    text: "{pc.first} finds a toehold where the others see none, and takes a look from above. Point out anything hidden here, and anything lying in wait."
  - skill: climb
    text: "{pc.first} knots the party’s belts into a sling and hangs from it to prove the knots. The next fall that anyone takes does no damage."
  - skill: stealth
    text: "{pc.first} makes everybody jump on the spot, then pads whatever rattled with a sock. Each companion has +1 on their next attempt to go unheard."
  - skill: stealth
    text: "{pc.first} finds the one patch here where a shadow falls across another shadow. Standing in it, {pc.he} and one companion are missed by anything passing through."
  - skill: scrounge
    text: "{pc.first} has been stooping for things all night, and now turns out {pc.his} pockets. There are four dry matches, a candle end and {reach.near} of strong cord."
  - skill: scrounge
    text: "{pc.first} puts an arm into a gap that nobody else would, right up to the shoulder. It comes out holding a scuffed flashlight that works."
  - skill: search
    text: "{pc.first} lies down with one cheek on the ground and looks along it. The tracks show which way the nearest creatures are, and how many."
  - skill: search
    text: Something has been nagging at {pc.first}, and here {pc.he} realises what. Name one place already visited where the party missed something, or confirm that there is none.
  - skill: interrogation
    text: "{pc.first} takes a companion back through the night in reverse order, allowing no guesses. The players may ask one yes-or-no question about something that they have seen."
  - skill: interrogation
    text: "{pc.first} goes quiet here, working out which harmless question to ask first. The next person whom {pc.he} questions lets slip what they are hiding."
  - skill: spy
    text: "{pc.first} sticks a hair across the way in, at shin height. Whenever the party returns, say whether anything has come through, and which way it went."
  - skill: spy
    text: "{pc.first} has been timing the distant noises against {pc.his} pulse, and finds a pattern. The party gets a minute’s warning of the next wandering encounter."
  - skill: eavesdrop
    text: "{pc.first} asks everyone to stop breathing, and listens with {pc.his} mouth open. Say in which direction the nearest creatures are, and roughly how many."
  - skill: eavesdrop
    text: "{pc.first} has learned each companion’s footsteps, down to the loose heel, and would hear an extra pair. The next thing to creep up on the party surprises nobody."
  - skill: repair
    text: "{pc.first} borrows a shoelace and asks for some quiet. One broken or jammed thing that the party carries works again; failing that, the next to break holds together."
  - skill: repair
    text: "{pc.first} hears a rattle in a companion’s weapon, and tightens it with the tag of a zip. Its next attack has +1."
  - skill: labouring
    text: "{pc.first} repacks everybody’s load, heavy things high and close to the spine. All night, carrying a fallen companion does not slow the party."
  - skill: labouring
    text: "{pc.first} can tell by leaning on a thing where it will give. The next time that {pc.he} forces or shifts something, it is not loud."
  - skill: haggle
    text: "{pc.first} goes through the party’s pockets and sets aside what a frightened person would want most. Offered by {pc.him}, it buys one favour from anyone still willing to talk."
  - skill: haggle
    text: "{pc.first} bargains with the most frightened companion: ten more minutes, in return for first place on the way out. That companion has +1 on their next two tests."
  - skill: appraisal
    text: "{pc.first} sees where money was spent on this place and where it was saved. Say in which direction the best-guarded room lies, and on what level."
  - skill: appraisal
    text: "{pc.first} runs a thumb along the party’s seams, and finds one garment far better made than its owner knew. Fastened properly, it stops {hurt.light} from one blow."
  - skill: persuade
    text: "{pc.first} describes tomorrow’s breakfast, item by item, until everybody believes that they will be eating it. Each companion has +1 on their next test."
  - skill: persuade
    text: "{pc.first} takes one companion aside and reminds them of something that they once did well. That companion may reroll the next test that they fail."
  - skill: mechanic
    text: "{pc.first} picks up a dropped bolt and reads from its thread how things here were put together. The next machine or mechanism that {pc.he} tackles needs no test."
  - skill: mechanic
    text: "{pc.first} twists a stray spring and a washer into something that winds up. Set down, it waits a minute and then clatters, drawing nearby creatures to it, once."
  - skill: electrical
    text: "{pc.first} scrapes the contacts of a dropped battery and wires it to a tiny bulb. It gives light enough to read by for the rest of the night."
  - skill: electrical
    text: "{pc.first} spots a length of old cable, and knows from its colours who wired this place. {Pc.he} has +1 on the next test involving power, alarms or keypads."
  - skill: driving
    text: "{pc.first} has been memorising the turns as if they were streets. Once tonight {pc.he} can lead a flight back to any place already visited, without a test or a light."
  - skill: driving
    text: Out of habit, {pc.first} checks behind every few seconds, using anything that shines. The next attack to come at the party from the rear surprises nobody.
  - skill: poisons
    text: "{pc.first} knows the bitter little pellets that someone put down here for vermin, and crushes them onto a weapon. Its next hit also does {hurt.light}."
    tags: [drugs]
  - skill: poisons
    text: "{pc.first} sniffs everybody’s cuffs and tells them what not to touch, lick or breathe. The next poison or fume to reach one of the party does no harm."
  - skill: botany
    text: "{pc.first} picks a trodden leaf off somebody’s heel and knows it for yarrow. Chewed and pressed into a wound, it heals {hurt.light} for one person."
  - skill: botany
    text: "{pc.first} finds a sprig of wormwood caught in a companion’s hem. Rubbed on everybody’s shoes, it stops anything from following the party’s scent for an hour."
  - skill: biology
    text: "{pc.first} studies a smear on the ground and works out how its maker is put together. Name the nearest kind of creature; {pc.he} has +1 to attack it once."
  - skill: biology
    text: "{pc.first} thinks over what the things here must eat, and how they find it. The player may ask one question about any creature’s senses or habits."
  - skill: chemistry
    text: "{pc.first} scrapes up a white crust, smells it, and folds it in foil with something from a pocket. Lit, it makes enough smoke to cover one retreat."
    tags: [fire]
  - skill: chemistry
    text: "{pc.first} opens a discarded battery and saves the paste in a wrapper. Smeared on a lock or hinge, it gives +1 to force it ten minutes later."
  - skill: caving
    text: "{pc.first} wets a finger and follows the moving air from one side to the other. Point out every way out of here, including any that is hidden."
  - skill: caving
    text: "{pc.first} teaches the others to move with a hand on the next shoulder, passing warnings back by squeezes. In the next dark place, they need no light to cross safely."
  - skill: medic
    text: "{pc.first} notices how a companion is standing, and demands to see what they have been keeping quiet about. Strapped properly, the worst-hurt survivor heals {hurt.light}."
  - skill: medic
    text: "{pc.first} tears a shirt tail into strips and rolls them, in order of width, while the others talk. The next treatment that {pc.he} gives needs no test."
  - skill: language
    text: Low down, somebody has pencilled a warning in their grandmother’s language, and {pc.first} can read it. Name the nearest hazard and how to avoid it.
  - skill: language
    text: "{pc.first} teaches the party six hand signs, including “behind you” and “sorry”. For the rest of the night they can make simple plans in sight of each other, silently."
  - skill: track
    text: "{pc.first} crouches over a scuff that the others have walked through. Say what last came this way, how long ago, and where it went."
  - skill: track
    text: "{pc.first} has everyone walk backwards in their own prints, then step aside. The next thing to follow the party through here goes the wrong way."
  - skill: acting
    text: "{pc.first} tries out a death here, with the eyes left open, and a companion has to look away. Once tonight, a creature takes {pc.him} for dead and passes by."
  - skill: acting
    text: "{pc.first} tests the echo with a cough and finds where it lands. Here, {pc.he} can make a voice come from the far side, drawing creatures away for a turn."
  - skill: swim
    text: "{pc.first} shows the others how to fill their lungs from the bottom and let it out slowly. Each has +1 on their next test against water, smoke or fumes."
  - skill: swim
    text: "{pc.first} knows how a panicking bather grips, and shows how to duck out of it. The next survivor to be grabbed slips free at once."
  - skill: psychology
    text: "{pc.first} sees a companion starting to stare, and has them name five things that they can touch. That companion may reroll their next failed test."
  - skill: psychology
    text: "{pc.first} stands where a frightened person would have stood, and notices which way {pc.his} feet want to go. Say in which direction somebody is hiding."
  - skill: archaeology
    text: "{pc.first} scrapes at the dirt with a thumbnail and counts the layers. Say what was disturbed here most recently, and point out anything that was put out of sight."
  - skill: archaeology
    text: "{pc.first} reads an older layout in the way that the ground has settled. Name every place that adjoins this one, whether or not a way leads there."
  - skill: athletics
    text: "{pc.first} runs the length of this place once, lightly, learning where the footing is bad. In a chase through here, {pc.he} and one companion get away without a test."
  - skill: athletics
    text: "{pc.first} makes everybody stretch their calves and tie their laces twice, ignoring the remarks. Each has +1 on their next test to run, jump or dodge."
  - skill: computer
    text: "{pc.first} thinks about how people here choose numbers, having reset so many forgotten passwords. When the party next faces a code, give the hint at once."
  - skill: computer
    text: "{pc.first} sketches the night so far as a flowchart on {pc.his} forearm, and finds an arrow that leads nowhere. Name one thing that the party has yet to try."
  - skill: research
    text: "{pc.first} lays out everything that the party knows in order of date, and puts a finger on the gap. Name a place that holds an unread handout."
  - skill: research
    text: "{pc.first} once read a dull pamphlet about this place, and a footnote now comes back whole. The player may ask one question about its history or layout."
