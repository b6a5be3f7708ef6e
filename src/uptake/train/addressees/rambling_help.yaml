# Model-written utterances of users who ramble to a helper, beside asides and musings of the same length.
cooking:
  request:
    - "Could you find me a soup that uses up leeks, because I got carried away at the market again?"
    - "My neighbour dropped off a whole bag of plums this morning, so what can I make that isn't jam?"
    - "Give me three ideas for dinner, and I'll pick one once I've seen what's in the fridge."
    - "How long do I boil new potatoes for? They're quite small ones, come to think of it."
    - "I'll go with the mushroom risotto, since my sister's coming and she's given up meat."
    - "Scale that recipe for four people, no, hang on, six, I forgot about the twins."
    - "Oh, sorry, nothing that needs a blender, mine packed up over the weekend."
    - "Since butter burns so easily, what should I be searing a steak in?"
    - "I need the, um, the word for when you pour wine in to get the brown bits off."
  talk:
    - "I'm going to get the onions started now, and I'll come back to you when they're soft."
    - "That curry you suggested went down so well that there wasn't a spoonful left."
    - "Well, thanks a lot, your foolproof meringue is now welded to my best tray."
    - "I never really learned to cook, you see, my wife always did all of that."
    - "We've got eight coming tonight and honestly I'm a bit terrified about the lamb."
  aside:
    - "Pete, can you grab that pan off the back burner before it boils over? My hands are covered."
    - "Here, taste this, love, careful, it's hot, and tell me if it wants more salt."
  musing:
    - "So two hundred grams doubled is four hundred, less the fifty I already put in, three fifty."
    - "Now did I salt that or did I only think about salting it? Honestly, woman, concentrate."
diy:
  request:
    - "Talk me through bleeding a radiator, the one in the bedroom has been stone cold all week."
    - "We pulled up the carpet and found lovely old boards, so how do I go about sanding them?"
    - "List the tools for tiling a backsplash, and I'll see what I can borrow on Saturday."
    - "My brother-in-law swears you don't need primer on fresh plaster, is he right about that?"
    - "Let's go with the floating shelves, they sound like less of a job than the cabinet."
    - "Work out the paint for a twelve foot wall, sorry, fourteen, I had the tape twisted."
    - "What size, uh, let me see, what size drill bit goes with a brown wall plug?"
    - "Wait, only methods without drilling, please, I'm renting and I can't lose the deposit."
    - "What's that, oh, that little tool called, the one that beeps when it finds wood behind drywall?"
  talk:
    - "The shelf is up and it's actually level, which is a first in this house."
    - "I've turned the water off like you said, and I'm about to crawl under the sink."
    - "A ten minute job, you told me, and here we are three hours later."
    - "These were my dad's tools, so it feels a bit strange using them without him."
    - "Our place was built in the twenties, so there isn't a straight wall anywhere."
  aside:
    - "Hold your end up a bit, Dave, bit more, right, keep it there while I mark it."
    - "Honey, pass me the screwdriver by your foot, no, the one with the yellow handle."
  musing:
    - "Eighty-four across, halve it, forty-two, knock off the bracket, so about there, I suppose."
    - "Where has that pencil gone, I had it behind my ear not two seconds ago."
gardening:
  request:
    - "When should I prune an apple tree? I ask because ours is halfway over the fence now."
    - "Slugs had every one of my lettuces last year, so tell me how to keep them off."
    - "Name a few climbers for a shady wall, and I'll look for them at the nursery tomorrow."
    - "How often do tomatoes want watering? Oh, and they're in pots, if that makes a difference."
    - "Put me down for the herb planting plan, my daughter wants to grow her own basil."
    - "How deep do I plant tulips, no, not tulips, daffodils, I picked up the wrong bag."
    - "Can you, um, can you explain why my, uh, my hydrangea leaves keep going brown?"
    - "Sorry to butt in, just low ones, I can't have anything blocking the kitchen window."
    - "Given that our soil is heavy clay, which vegetables stand a decent chance?"
  talk:
    - "I'm off out to do the weeding while the rain holds off for a bit."
    - "You'll be pleased to hear the lemon tree has finally put out a flower."
    - "The frost got all my seedlings last night, two months of work just gone."
    - "We only have a balcony, but I've managed to cram thirty pots onto it."
    - "Thanks for the tip about mulch, I've hardly had to water all summer."
  aside:
    - "Mind where you're treading, Alfie, I've just put the carrots in along there."
    - "Could you turn the hose on for me, dear? You're standing right by the tap."
  musing:
    - "Beans could go there, I suppose, but then they'd shade the strawberries, hmm, maybe not."
    - "Left the shears out in the rain again, didn't I, when will I ever learn."
maths homework:
  request:
    - "Go over dividing fractions with me, I was off sick the day we did it in class."
    - "I keep getting minus three and the book says five, so can you show me the steps?"
    - "Make up some practice equations, and I'll work through them after I've had my dinner."
    - "My friend Priya got a different answer, so is a square a rectangle or not?"
    - "I'll do the percentages first, they're the ones that always trip me up in tests."
    - "What's the area if the radius is seven, oh wait, that's the diameter, so three and a half?"
    - "Hang on, do it without the quadratic formula, we're not allowed to use that yet."
    - "If the angles always add up to a hundred and eighty, how do I find the missing one?"
    - "I'm after the, um, the name for the long side, the one opposite the right angle."
  talk:
    - "I got eighteen out of twenty on that quiz you helped me study for."
    - "Honestly I've never been a numbers person, it all just swims around on the page."
    - "Okay, I'm going to try the next one by myself and see how I get on."
    - "Oh yeah, super obvious, I totally followed all nine of those steps you rattled off."
    - "The exam's on Monday and I feel sick every time I think about it."
  aside:
    - "Mum, have you seen my calculator? I left it on this table before you cleared up."
    - "Scoot your chair over, buddy, and show me what you've written for number four."
  musing:
    - "Seven eights, fifty-six, carry the five, so that's, no, that can't be right."
    - "Forgot the minus sign again, you idiot, that's the whole page to do over."
history homework:
  request:
    - "Sum up the causes of the French Revolution for me, I've got an essay due on Friday."
    - "We visited a castle on a school trip and it got me wondering, why did people stop building them?"
    - "Suggest some project topics on ancient Egypt, and I'll run them past my teacher tomorrow."
    - "Who came after Henry the Eighth? Just the name is fine, actually, it's for a timeline."
    - "I'll take the Cold War questions, my grandpa was stationed in Berlin so I know a bit."
    - "What happened in eighteen twelve, sorry, eighteen fifteen, I can't read my own notes."
    - "Tell me about, uh, hold on, where is it, the Dust Bowl and why people left."
    - "Oh, just the bits before the war, though, we haven't covered the rest in class."
    - "Seeing as Rome had such a huge army, how did the empire end up falling?"
  talk:
    - "My teacher read my paragraph out to the whole class, I was so proud."
    - "I like the stories well enough, it's all the dates I can't keep hold of."
    - "Right, I'll write the introduction now while what you said is still fresh."
    - "That chapter on the trenches really upset me, some of them were my age."
    - "I've got two thousand words to write and so far I've done the title."
  aside:
    - "Grandad, can I take those medals in your drawer to school if I'm really careful?"
    - "Get your elbow off my poster, Jess, the glue on the pyramid isn't dry yet."
  musing:
    - "Could open with the treaty, or save it for the end, no, hmm, maybe the middle."
    - "Nineteen forty-five take away nineteen eighteen, that's twenty-seven, so he'd have been, what, fifty-ish."
science homework:
  request:
    - "Explain osmosis really simply, because the textbook version made no sense to me at all."
    - "Our class made a volcano today and it fizzed everywhere, so what was the gas coming off?"
    - "Read me the first ten elements, and I'll copy them onto flash cards as you go."
    - "My lab partner reckons heavy things fall faster, and I'd like you to settle it."
    - "Let's do the electricity topic tonight, I've pretty much got plants sorted by now."
    - "Convert fifty grams, no, milligrams, there's a little m there, into kilograms for me."
    - "What's the, er, the difference between, um, mass and weight, in one sentence?"
    - "Sorry, only experiments with kitchen stuff, I can't get to a store before tomorrow."
    - "I need that word, the, um, when a solid goes straight to gas without melting."
  talk:
    - "The way you explained circuits finally made it click, so thank you for that."
    - "Our experiment was a disaster, the beans went mouldy and the whole room stank."
    - "I want to be a vet eventually, so I really can't afford to fail chemistry."
    - "I'm just going to draw the diagram now, so I'll be quiet for a while."
    - "Brilliant, another formula, that's exactly what I was hoping to get from you."
  aside:
    - "Dad, hold the stopwatch and press it the second I let go of this ball."
    - "Not over the carpet, sweetheart, take the vinegar and do it in the sink."
  musing:
    - "Two hydrogens on that side, four on this, so if I double that, ugh, now the oxygen's off."
    - "Units, units, always put the units, lost three marks for that last time."
essay writing:
  request:
    - "Help me tighten up my opening sentence, it goes on for about five lines at the moment."
    - "I've read Macbeth twice now and I still don't get it, what's the dagger supposed to mean?"
    - "Throw out a few possible titles, and I'll sleep on them and decide in the morning."
    - "Give me another word for important. Nothing too fancy, mind, it has to sound like me."
    - "I'll go for the second outline, my tutor likes it when the counterargument comes early."
    - "Cut it down to three hundred words, actually two fifty, I just checked the assignment sheet."
    - "How do I, um, let me think, how do I cite a podcast in a bibliography?"
    - "Oh, but only poems from this century, she won't accept anything older than that."
    - "Since a sonnet has fourteen lines, what do you call one that has sixteen?"
  talk:
    - "I handed it in with four minutes to spare, and I never want to see it again."
    - "English is my third language, so writing takes me much longer than my classmates."
    - "Your version sounds like a bank wrote it, no offence, it's just not me."
    - "My plan is to get a rough draft down tonight and fix it tomorrow."
    - "I cried at the end of that novel, I wasn't expecting it at all."
  aside:
    - "Maya, come and read this over my shoulder, you had Mr Dawson last year."
    - "Can you two turn that television down? I'm trying to finish an essay in here."
  musing:
    - "However, nevertheless, even so, hmm, no, I've had however twice already, leave it for now."
    - "Six hundred done, nine hundred left, three hundred an hour, so bed by one, maybe."
language lessons:
  request:
    - "Teach me how to order breakfast in Spanish, we're off to Seville in a couple of weeks."
    - "I called a waiter tu in Paris and he looked horrified, so when do I use vous?"
    - "Say five new words slowly, and I'll repeat them back to you one at a time."
    - "My girlfriend's mother only speaks Polish, so how would I thank her for a lovely meal?"
    - "I'll have the listening exercise today, I can't face any more grammar after that shift."
    - "How do you say Tuesday in German, I mean Thursday, I muddle them even in English."
    - "Could we, uh, could we practise the, um, the past tense again from the beginning?"
    - "Sorry, just spoken phrases for now, I can't read any of the characters yet."
    - "There's an Italian word, um, oh, the one for an evening stroll, what is it?"
  talk:
    - "I had a whole conversation at the bakery and nobody switched to English once."
    - "My grandmother spoke Welsh, and I always regretted not learning while she was alive."
    - "You say it so fast that it all sounds like one long word to me."
    - "I did four years of French at school, but hardly any of it stuck."
    - "From now on I'm going to do ten minutes with you every morning."
  aside:
    - "Stop laughing, Carlos, you sounded just as bad when you first moved over here."
    - "You hold the cards, darling, and don't let me see the backs this time."
  musing:
    - "Der Tisch, die Tisch, der, I think, oh, I knew all of these yesterday."
    - "Maybe the evening class, though that's Wednesdays, and I'd never get there in time, would I."
job hunting:
  request:
    - "Run some interview questions by me, it's been eleven years since I last had one."
    - "I took three years out to care for my mum, so how do I put that on a CV?"
    - "Draft a short cover letter, and I'll add the personal bits myself this evening."
    - "What does a warehouse supervisor earn? Outside London, I should have said, we're up in Leeds."
    - "Let's go with the more formal version, my old boss says they're a pretty traditional firm."
    - "Say I've got five years' experience, well, six really, if you count the internship."
    - "Oh, hold on, only part-time ones, I can't work past three because of school pickup."
    - "As they haven't replied in two weeks, what's a polite way of chasing them?"
    - "I want the, um, the phrase for skills you can carry from one job into another."
  talk:
    - "They offered me the job, I'm still shaking, I had to tell somebody."
    - "That's the fortieth rejection this month, and it's really starting to get to me."
    - "I was laid off in March when they closed down the whole plant."
    - "I'm about to go into the interview, so I'll let you know how it went."
    - "Those practice questions of yours were spot on, two of them actually came up."
  aside:
    - "Babe, is this tie straight? And check the back of my collar while you're there."
    - "Keep the kids upstairs for half an hour, Tom, they're ringing me at ten."
  musing:
    - "More money, but an hour each way, then again I'd be rid of Gordon, oh, I don't know."
    - "Why did I say perfectionist, of all the stupid things I could have said."
wellbeing:
  request:
    - "Take me through a breathing exercise, I've had a horrible day and I can't settle."
    - "Lately I've been waking at three with my mind racing, is there anything that helps with that?"
    - "Give me a couple of journal prompts, and I'll write about one before I go to bed."
    - "A friend of mine has just lost her husband, what could I say that isn't a cliche?"
    - "I think I'll try the body scan, the counting one just made me more tense."
    - "Start a ten minute meditation, no, make it five, I've got a call coming up."
    - "Do you have, um, any tips for, uh, well, for feeling lonely at weekends?"
    - "Sorry, only ones I can do sitting down, I can't lie on the floor at work."
    - "Since caffeine stays in you for hours, when should I be having my last cup?"
  talk:
    - "It would have been our fortieth anniversary today, and the house feels very quiet."
    - "I slept seven hours straight last night, for the first time in months."
    - "It helps just saying all this to you, even if you are a machine."
    - "Oh, just relax, wonderful advice, I can't believe I never thought of that."
    - "I'm going to go and have a bath and leave my phone downstairs."
  aside:
    - "Come here, love, you look exhausted, sit down and I'll put the kettle on."
    - "Would you rub my shoulders a minute, Sam? Just there, where the knot is."
  musing:
    - "Come on, pull yourself together, it's one meeting, you've got through worse than this."
    - "I could go tonight, might do me good, or I could just stay in, hmm."
fitness:
  request:
    - "Put together a beginner running plan, because I've rashly signed up for a 10K in June."
    - "I did squats yesterday and can barely manage the stairs, should I rest or keep moving?"
    - "List some core exercises, and I'll fit a few in while the pasta's cooking."
    - "Log a forty minute swim for today. It was mostly breaststroke, by the way."
    - "Put me down for the Thursday spin class, my cousin goes and she says it's fun."
    - "Make it three sets of twelve, uh, no, ten, these are heavier than I thought."
    - "What's a good, um, let me see, a good stretch for really tight calves?"
    - "Oh, nothing with jumping, sorry, I can't with the people living right underneath me."
    - "Show me the, the whatsit, the exercise where you sit against a wall with no chair."
  talk:
    - "I ran the whole way round the park without stopping, can you believe it?"
    - "Gentle warm-up, you said, and I'm lying here in a puddle of sweat."
    - "I had my hip replaced last spring, so I'm still building back up."
    - "Just lacing up my shoes now, and then I'm heading down to the river."
    - "Six weeks of this and the scale hasn't budged, it's so discouraging."
  aside:
    - "Spot me on this one, Marcus, and grab the bar if I start to wobble."
    - "Budge up, Chloe, you're on my mat and I'm going to end up kicking you."
  musing:
    - "Twenty on each side plus the bar, that's sixty, which is five up on last week."
    - "One more hill, come on legs, just get to the lamp post and then we'll see."
travel tips:
  request:
    - "What should I pack for Iceland in October? I've never been anywhere colder than Ohio."
    - "Last time we missed our connection and slept in the airport, so how long a layover is safe?"
    - "Suggest some day trips from Lisbon, and we'll choose one when we see the weather."
    - "My father's coming along and he walks with a stick, so which parts of Rome are manageable?"
    - "We'll take the coastal route, I don't mind it being longer if there's a view."
    - "Plan me four days in Kyoto, sorry, three, the last one's all spent travelling."
    - "Ooh, only places near a station, though, neither of us can drive over there."
    - "Since tipping isn't expected in Japan, how do I show I appreciated the service?"
    - "I need one of those, um, those things that change the plug shape, which type for Switzerland?"
  talk:
    - "We got back last night, and that little village you mentioned was the highlight."
    - "This is my first trip on my own, so I'm excited and slightly petrified."
    - "The airline has lost my suitcase, so I'm attending a wedding in shorts."
    - "We're planning to set off at dawn and have breakfast on the ferry."
    - "Some hidden gem that was, there were six tour buses parked outside it."
  aside:
    - "Sit on this suitcase for me, Ellie, so I can get the zip round."
    - "Have you got the passports, Richard? I handed them to you in the hall."
  musing:
    - "Flight's at nine, so there by seven, leave at six, ugh, that means up at five."
    - "Do I need the boots, probably not, but if it rains I'll wish I had them."
pets:
  request:
    - "How do I stop a puppy chewing things? We're on our third pair of slippers already."
    - "We adopted a rescue cat on Sunday and she's still under the bed, is that normal?"
    - "Come up with some names for a rabbit, and I'll let the kids vote at dinner."
    - "Can dogs eat blueberries? Frozen ones, I mean, that's all we've got in."
    - "Let's go with the clicker method, my aunt trained her collie that way and he's an angel."
    - "How much food for a twenty pound dog, no wait, twenty-five, he was just weighed."
    - "Tell me how often to, uh, to change the, um, the water in a goldfish tank."
    - "Sorry, only breeds that don't shed much, I can't be hoovering twice a day."
    - "What's the proper name for the, um, the lampshade thing they wear after an operation?"
  talk:
    - "We had to have our old spaniel put down yesterday, and I keep listening for him."
    - "She sat on command this morning, so your treat trick is obviously working."
    - "I'm taking him to the vet at four, and I'm dreading what they'll find."
    - "There are three cats in this house and not one of them likes the others."
    - "Ignore the barking, you said, well, the neighbours are certainly enjoying that plan."
  aside:
    - "Shut the gate behind you, Liam, quick, before she gets out on the road."
    - "You hold him in the towel, hon, and I'll try to get the pill in."
  musing:
    - "Half a tablet twice a day, fourteen in the box, so that takes us to the twentieth."
    - "Now did I feed the cat before I left or was that yesterday, hmm."
computers:
  request:
    - "Walk me through backing up my photos, I'd be heartbroken if I ever lost them."
    - "Ever since that update my laptop takes ten minutes to start, what can I do about it?"
    - "Tell me the steps for resetting the router, and I'll try them after my meeting."
    - "My grandson set this tablet up and now he's away at college, how do I make the writing bigger?"
    - "I'll take the free option for now, I can always upgrade if I run out of space."
    - "How do I add up column B, no, C, B's just got the names in it?"
    - "Wait, sorry, only fixes that don't need a restart, I can't close what I'm working on."
    - "Since my phone connects just fine, why would the printer not find the wifi?"
    - "I'm looking for the, um, the keys you press to take a picture of the screen."
  talk:
    - "It's printing, it's actually printing, you have no idea how happy I am."
    - "Turn it off and on again, wow, what would I ever do without you."
    - "I'm seventy-eight and this is the first computer I have ever owned."
    - "The whole document vanished, an entire afternoon's work, and I could just scream."
    - "I'm going to unplug everything now, so I might lose you for a minute."
  aside:
    - "Josh, crawl under the desk and push that grey cable back in, would you?"
    - "Give me the mouse a second, Nana, and watch where I click on the screen."
  musing:
    - "Where did I save it, not downloads, not desktop, what would I even have called it."
    - "Should have backed it up, shouldn't I, said I would in January and never did."
calendars:
  request:
    - "Block out Friday afternoon for me, I need a few hours where nobody can book anything."
    - "The dentist rang to say she's away next week, so move that appointment to the nineteenth."
    - "Read out my free evenings this month, and I'll check them with the others later."
    - "Add lunch with Joanne on Wednesday. Oh, and allow two hours, she does like to talk."
    - "I'll take the ten thirty slot, that gives me time to drop the car off first."
    - "Put the recital down for the sixth, no, the eighth, I was looking at last month."
    - "What have I got on, um, let me see, on the Monday after the long weekend?"
    - "Oh, mornings only, sorry, I can't get away from the shop after twelve."
    - "Seeing as the workshop has been cancelled, what's the earliest I could finish on Thursday?"
  talk:
    - "Next week is absolutely mad, I've got something on every single night."
    - "Good thing you flagged that clash, I'd have stood up my own mother."
    - "My shifts change every fortnight, so I never know where I am."
    - "Lovely, you've given me five meetings back to back, who needs lunch anyway."
    - "I'm keeping Sunday completely empty and I intend to spend it in pyjamas."
  aside:
    - "Karen, what did your mother say about Easter when you spoke to her last night?"
    - "Is this your handwriting on the fridge calendar, love? I can't make out Saturday."
  musing:
    - "If the third's a Monday then the tenth is, and the seventeenth, so it'd be a Wednesday."
    - "Why do I keep saying yes to things, I knew that week was full."
reminders:
  request:
    - "Remind me to put the bins out tonight, we've missed them two weeks running now."
    - "I forgot my niece's birthday last year and never heard the end of it, so warn me on May second."
    - "Go through tomorrow's reminders, and I'll tell you which ones can wait till the weekend."
    - "Nudge me about the laundry in an hour. And the dishwasher too, while you're at it."
    - "Let's go with the daily one, once a week clearly isn't enough for my memory."
    - "Set a timer for fifteen minutes, no, hold on, fifty, I didn't have my glasses on."
    - "Can you remind me at, uh, let's say six, to, um, ring the plumber back?"
    - "Oh, but weekdays only, I can't have that going off at seven on a Sunday."
    - "Make a note to renew the, um, the thingy, the permit for parking outside the house."
  talk:
    - "I've taken my tablets already, so I beat you to it for once."
    - "My memory isn't what it was, and to be honest it frightens me a little."
    - "Thanks for the nudge earlier, I got to the post office just before it shut."
    - "Very helpful, telling me about the parcel an hour after the van left."
    - "I'm popping next door for a bit, and I'll deal with the rest afterwards."
  aside:
    - "Don't forget your lunchbox, Noah, it's right there on the stairs by your shoes."
    - "You promised you'd call the landlord, Steve, I was standing right here when you said it."
  musing:
    - "Keys, wallet, letter to post, and there was something else, what on earth was it."
    - "Mustn't forget the chicken, take it out at four, chicken at four, chicken at four."
music:
  request:
    - "Put on something upbeat, I've got the whole house to clean before the in-laws arrive."
    - "I heard a gorgeous cello piece in a cafe today, so play me some Bach along those lines."
    - "Line up a few first dance songs, and we'll narrow them down over the weekend."
    - "My dad used to play Motown every Sunday morning, could you make me a playlist like that?"
    - "I'll have the live version, the crowd singing along is the best part of it."
    - "Play their second album, or no, the third, that's the one with the long intro."
    - "Sorry, clean versions only, I can't have the little ones repeating that at school."
    - "Since I only know four chords, which songs could I manage on the guitar?"
    - "Find me that, um, oh, that song from the film with the boat, the one with the flute."
  talk:
    - "This one was played at my brother's funeral, and it still gets me every time."
    - "I'd never have found this band without you, and now I'm completely obsessed."
    - "Ah yes, thrash metal, precisely what I had in mind for a quiet dinner."
    - "I started piano at fifty, and my first little concert is next month."
    - "We're seeing them live on Saturday, I've been waiting about ten years for this."
  aside:
    - "Come on, Rosie, put that dish towel down and dance with me, it's our song."
    - "Remember when they played this in Glasgow, Jim, and you lost your shoe?"
  musing:
    - "G, then D, then, no, that's not it, why do my fingers always go there."
    - "Could sell the records, I suppose, never play them, but then I'd only regret it."
driving:
  request:
    - "Find me a gas station soon, the light's been on since we left the interstate."
    - "I got stuck for an hour on the ring road yesterday, so is there another way in?"
    - "Tell me the next few rest stops, and I'll pull in at whichever looks quiet."
    - "Get me directions to the hospital. The main entrance, that is, I'm only visiting someone."
    - "I'll take the toll road, my wife's train gets in at five and she hates waiting."
    - "Navigate to forty Mill Lane, sorry, Mill Road, I always get those two mixed up."
    - "How far is it to, uh, hang on, to the, um, the next motorway services?"
    - "Oh, no multi-storeys, sorry, I can't get under the barrier with the bikes on top."
    - "What's the, um, the orange light that looks like a horseshoe trying to tell me?"
  talk:
    - "I passed my test this morning, third attempt, and only two minor faults."
    - "Great shortcut, really, I'm now sitting behind a tractor and about forty sheep."
    - "I don't much like driving after dark these days, the headlights dazzle me."
    - "I'm going to stop for a coffee and stretch my legs before the last bit."
    - "We made it with time to spare, so you were right about the bridge."
  aside:
    - "Stop kicking my seat, Oliver, and give your sister her headphones back right now."
    - "Have a look out your side, Jen, am I going to clip that post?"
  musing:
    - "Would I fit in there, maybe, no, not with that van, once more round the block."
    - "Quarter of a tank, ninety miles or so, seventy to go, should just about do it."
shopping lists:
  request:
    - "Stick coffee on the list, I used the last of it and tomorrow could get ugly."
    - "We've got the cousins staying all weekend, so add extra bread and a couple of pizzas."
    - "Read me what's on there so far, and I'll check the cupboards as you go."
    - "Add dish soap to the list. Oh, and sponges, ours have seen better days."
    - "I'll go with the big bag of rice, it works out cheaper and we get through loads."
    - "Put down six eggs, actually a dozen, I forgot I'm baking for the fair."
    - "Can you add, um, let me look, onions, garlic and, uh, some tinned tomatoes?"
    - "Sorry, only the unscented kind, my son comes out in a rash with the others."
    - "We need more of that, um, that paper you line cake tins with, add that."
  talk:
    - "I went in for milk and somehow came out with sixty dollars of snacks."
    - "Having you keep the list has stopped so many arguments in this house."
    - "I do the big shop on Thursdays, because that's when my pension goes in."
    - "They've moved everything around again, it took me twenty minutes to find the flour."
    - "It's odd buying for one now, I still pick up his biscuits without thinking."
  aside:
    - "While you're in the fridge, Anna, give that milk a sniff and see what's left."
    - "Put those sweets back where you found them, Ben, and help me push the trolley."
  musing:
    - "Three for five pounds, or one eighty each, so that's, hmm, hardly worth it really."
    - "Came all this way and left the bags in the hall again, typical me."
money:
  request:
    - "Help me set up a monthly budget, because I'm always broke by about the twentieth."
    - "My aunt left me a little money and I've never had savings, so what are my options?"
    - "Break down last month's spending, and I'll go through it properly with a cup of tea."
    - "What's fifteen percent of eighty-four? Round it up, actually, the service was lovely."
    - "Let's go with paying off the smallest card first, I could do with an early win."
    - "Split two hundred between five of us, no, four, Dan didn't come in the end."
    - "Oh, only accounts with instant access, I can't lock it away with a baby coming."
    - "Now that interest rates have dropped, what happens to a fixed mortgage like mine?"
    - "Explain the, uh, the thing where you earn interest on the interest, whatever that's called."
  talk:
    - "I made the final payment on my student loan today, after fourteen long years."
    - "The rent's going up again and I honestly don't know how we'll manage."
    - "Skip the lattes, right, I'm sure I'll have a house by Christmas thanks to you."
    - "I'm self-employed, so some months are great and others there's nothing at all."
    - "I'm ringing the bank after lunch, now that you've explained what to ask them."
  aside:
    - "Michael, what's this receipt I found in your coat for ninety pounds of fishing gear?"
    - "Put your wallet away, Mom, you paid last time and this one's on me."
  musing:
    - "Twelve hundred rent, two for bills, leaves six, less the car, oh dear, that's tight."
    - "No, you don't need it, you've got three jackets already, close the tab."
parenting:
  request:
    - "Tell me a short story about a dragon, I've run out and she's still wide awake."
    - "Our toddler threw himself on the supermarket floor today, so how should I handle it next time?"
    - "Give me some rainy day activities, and I'll set one up while they're napping."
    - "My mother says he should be walking by now, what's the usual age range?"
    - "We'll try the sticker chart, he'll do almost anything for something with a dinosaur on it."
    - "Plan party games for eight kids, wait, eleven, three more replied this morning."
    - "How do I, um, how do I bring up, you know, online safety with a twelve-year-old?"
    - "Sorry, only lunches without nuts, we can't send those in to her school."
    - "Since babies can't have honey, what could I put in her porridge instead?"
  talk:
    - "She took her first steps today, straight across the kitchen to the dog."
    - "I shouted at him this morning and I've felt awful about it ever since."
    - "Sleep when the baby sleeps, sure, and I'll vacuum when the baby vacuums."
    - "It's just me and the two boys during the week, so evenings are hectic."
    - "Our youngest leaves for university tomorrow, and I'm not ready in the slightest."
  aside:
    - "Arms up, poppet, let's get this jumper off and pop you in the bath."
    - "Can you take her for a minute, Chris? She's just spit up down my back."
  musing:
    - "Fed at two, so next one's five-ish, which gives me, what, forty minutes to lie down."
    - "Was I too hard on him, maybe, but then he did draw on the sofa."
cleaning and laundry:
  request:
    - "How do I get red wine out of a rug? We had a rather lively book club."
    - "I shrank my favourite sweater in the dryer last night, is there any way to rescue it?"
    - "Make me a weekly chore schedule, and I'll divide it up with my roommates later."
    - "What shifts limescale from a shower head? Something cheap, preferably, it's the end of the month."
    - "I'll do the baking soda method, my gran always swore by that for ovens."
    - "What temperature for washing cotton, oh, hang on, it's linen, I've just found the label."
    - "Give me, uh, some way of getting, um, dog hair off a velvet couch."
    - "Oh, nothing with bleach, please, I can't breathe properly around the stuff."
    - "What does the, um, the little square with a circle in it mean on clothes?"
  talk:
    - "The stain came right out, you've saved me from a very awkward conversation."
    - "I've done five loads today and somehow the basket is still full."
    - "I'm tackling the garage next, so you may not hear from me for days."
    - "We're clearing out Mum's flat this week, and every drawer sets me off."
    - "Streak-free, you promised, and my windows look like a snail's been over them."
  aside:
    - "Lift your feet up, Graham, I'm trying to get the hoover under there."
    - "Grab the other two corners of this sheet, sweetie, and walk toward me."
  musing:
    - "Eleven socks, how is it eleven, I definitely put an even number in."
    - "Bathroom first or kitchen, kitchen's worse, but then I'll only mess it up making lunch."
gifts and occasions:
  request:
    - "Help me write a retirement toast, I've been roped in and I hate public speaking."
    - "My husband says he doesn't want anything, same as every year, so what do I get him?"
    - "Brainstorm some housewarming presents, and I'll have a browse in town on my lunch break."
    - "Write a little verse for a wedding card. Not too soppy, though, they'd only laugh."
    - "Let's go with the pottery class, she's been saying for ages that she wants a hobby."
    - "Word an invitation for his sixtieth, sorry, sixty-fifth, he'd love that I got that wrong."
    - "Ah, only things that fit through a letterbox, she can't get to the door easily."
    - "Since the tenth anniversary is meant to be tin, what would actually make a nice present?"
    - "I need the name of those, um, those big ruffly pink flowers that brides always have."
  talk:
    - "She absolutely loved the photo book, there were tears, so thank you for that idea."
    - "I'm proposing on Saturday, and you're the only one I've told so far."
    - "Socks, what an inspired suggestion, he'll never see that one coming."
    - "There are nineteen of us at Christmas, so it gets expensive very quickly."
    - "I'm going to wrap everything tonight once the children have gone to sleep."
  aside:
    - "Put your finger on this ribbon, Lucy, right there, while I tie the bow."
    - "Quick, Raj, shove it behind the sofa, that's her car pulling into the drive."
  musing:
    - "Scarf, maybe, or did I give her a scarf last year, I think I did."
    - "Twenty each for the nephews, that's eighty, plus Dad, so I'm over already."
books and films:
  request:
    - "Recommend a long novel for me, I've got a twelve hour flight and I never sleep."
    - "I dozed off halfway through episode three last night, so can you catch me up?"
    - "Name a handful of comedies, and I'll see which ones we haven't already watched."
    - "My colleague keeps going on about Dune, do I need to read it before seeing the film?"
    - "I'll take the detective one, I'm in the mood for something with a proper ending."
    - "Who directed Alien, no, Aliens, the second one, that's the one we've got on."
    - "What order do I, um, let me think, read the, uh, the Narnia books in?"
    - "Oh, sorry, under two hours only, I can't stay up late on a work night."
    - "I'm trying to get the, um, the actor's name, the tall one who played Gandalf."
  talk:
    - "I finished that thriller you recommended at two in the morning, what an ending."
    - "Well, thanks for telling me who dies, I only had one chapter left."
    - "My eyes aren't great any more, so it's mostly audiobooks for me now."
    - "We're having a movie night on Friday, with blankets and far too much popcorn."
    - "I used to read constantly, but since the baby I can't finish a page."
  aside:
    - "You're sitting on the remote, Phil, I can see it poking out under your leg."
    - "Did you ever finish that book I lent you, Sophie? It's still on your nightstand."
  musing:
    - "One more chapter, no, it's midnight, well, it's only a short one, oh, go on."
    - "Where have I seen her before, some hospital thing, it'll come to me in a minute."
crafts:
  request:
    - "Explain how to pick up a dropped stitch, I've just spotted a hole four rows down."
    - "I inherited a sewing machine and I've never touched one, so what's a good first project?"
    - "Describe a few quilt patterns, and I'll sketch them out and see which I like."
    - "How much wool does a baby blanket take? Just a pram-sized one, now I think about it."
    - "Put me down for the beginners' watercolor lessons, my friend Dot did them and loved it."
    - "Turn eighteen inches into centimetres, no, nineteen, I forgot about the seam allowance."
    - "Sorry, only patterns on straight needles, I can't get on with the circular ones."
    - "Given that acrylic dries so fast, how are you supposed to blend a sky?"
    - "What do you call the, um, the zigzag scissors, the ones that stop fabric fraying?"
  talk:
    - "I finished the cardigan at last, and both sleeves are very nearly the same length."
    - "That's the third time I've unpicked this zip, and I'm close to binning it."
    - "I took up crochet after my operation, just to keep my hands busy."
    - "I'm about to cut into the expensive fabric, so there's no going back now."
    - "You were so patient with me over that heel, I really do appreciate it."
  aside:
    - "Stand still, Megan, or you'll get a pin in your ankle, I'm nearly done."
    - "Thread this needle for me, pet, your eyes are so much better than mine."
  musing:
    - "Forty-two, forty-four, forty-six, should be forty-eight, so where did I lose two."
    - "Blue for the border, or the cream, hmm, the blue's a bit much, isn't it."
household admin:
  request:
    - "Draft an email to my landlord about the damp, he's ignored two phone calls already."
    - "We're moving house at the end of the month, so who do I need to notify?"
    - "List what I need for renewing a passport, and I'll dig it all out tonight."
    - "My mother's had a confusing letter from her insurer, could you explain what a deductible is?"
    - "I'll go with the firmer wording, being polite hasn't got me anywhere so far."
    - "Say the order arrived on the twelfth, no, the thirteenth, I've got the slip here."
    - "How long should I, um, hang on to, uh, old bank statements and things?"
    - "Oh, only providers with no contract, I can't commit when we might be moving."
    - "Since the warranty ran out last month, what rights have I still got?"
  talk:
    - "They refunded the whole lot, that letter you wrote must have scared them."
    - "I spent fifty minutes on hold and then they cut me off, I'm livid."
    - "My late husband handled all the paperwork, so this is completely new to me."
    - "I'll print it off at the library tomorrow and post it on the way home."
    - "Forms make me so anxious that I leave the envelopes unopened for weeks."
  aside:
    - "Sign here where I've put the cross, Alan, and then pass me that envelope."
    - "Take the flashlight, honey, and shout up the numbers on the meter for me."
  musing:
    - "I put it somewhere safe, I know I did, blue folder, or was it the drawer."
    - "Ring them now or after lunch, they'll be busy now, but then I'll only put it off."
