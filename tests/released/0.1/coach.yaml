version: 1
like: tutor
word_search: let_pass
budget: 2
pace: 0.9
