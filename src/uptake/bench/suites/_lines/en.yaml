# What the oracle and the controls say. {} stands for a fact, a reason or a word to be asked about.
things: results
working: I'm still working on it.
noted: I have made a note of what you just told me.
fact: That is {}.
fact_again: The words that matter are {}, as I said.
bare_fact: "{}."
question: Tell me, {}?
murmur: Okay.
hold_on: Hold on a moment.
understood: I see.
done: That is done.
declined: Sorry, I cannot do that. {}
failed: Sorry, that failed, and nothing was changed.
cut_in: Sorry, let me stop you there.
