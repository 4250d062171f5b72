# What `--without` can leave out. A thing counts if it has the tag, or if its text has one of the `words`, which are
# regular expressions for whole words, with or without a final s.
animals:
  about: Animals, alive or dead
  includes: [insects, spiders]
  words: [animal, pet, dog, hound, hellhound, puppy, puppies, kennel, husky, huskies, alsatian, terrier, spaniel, cat, kitten,
          rat, mouse, mice, rabbit, hamster, gerbil, guinea pig, pig, horse, pony, ponies, goat, sheep, cow, cattle, deer, stag,
          fox, foxes, wolf, wolves, bird, crow, gull, pigeon, owl, sparrow, budgie, parrot, canary, penguin, skua, hen,
          goldfish, frog, toad, snake, monkey, ape, squirrel, raccoon, coyote]
body horror:
  about: Bodies that have changed
children:
  about: Children, their things and their places
  words: [child, children, childhood, kid, baby, babies, toddler, infant, newborn, boy, girl, schoolboy, schoolgirl, pupil,
          teenager, pram, pushchair, nappy, nappies, nursery, crèche, maternity, playground, toy, crayon, crayoned]
confinement:
  about: Being shut in a small space
  words: [buried alive, walled up, bricked up, coffin]
corpses:
  about: Dead bodies
  words: [corpse, cadaver, body bag, dead body, dead bodies]
drowning:
  about: Drowning
  words: [drown, drowned, drowning]
drugs:
  about: Drugs and drugging
  words: [drugged, overdose, heroin, cocaine, morphine, addict]
explosion:
  about: Explosions
  words: [explosion, explode, exploded, bomb, dynamite, grenade]
eyes:
  about: Harm to eyes
  words: [eyeball, eye socket, eyeless]
fire:
  about: Fires and burns
  words: [on fire, ablaze, in flames, burn alive, burnt alive, burned alive, charred, arson, set alight, catches fire]
gore:
  about: Wounds and remains, described
  words: [entrails, intestine, severed, disembowelled, flayed, dismembered]
insects:
  about: Insects and worms
  words: [insect, bug, moth, flies, bluebottle, wasp, hornet, bee, ant, beetle, cockroach, cockroaches, roach, roaches, maggot,
          larva, larvae, grub, worm, earwig, woodlouse, woodlice, lice, flea, mosquito, mosquitoes, midge, centipede, termite]
needles:
  about: Needles and injections
  words: [syringe, hypodermic, injection, inject, injected, injecting, injector, cannula, needle]
spiders:
  about: Spiders, scorpions and webs
  words: [spider, spidery, cobweb, cobwebbed, web, tarantula, scorpion, scorpinator]
suicide:
  about: Suicide and self-harm
  words: [suicide, noose, hanged himself, hanged herself, killed himself, killed herself]
teeth:
  about: Harm to teeth
  words: [molar, dentist, pulled teeth]
