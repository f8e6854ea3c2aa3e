# The conventions that a foma or HFST transducer has unless its config says otherwise.
chunks: 2
timeout: 60
inverse: false

# <acc>, [ACC] or +Acc
tag: '<([^>]+)>|\[([^\]]+)\]|\+([\w.:/]+)'
boundary: "-"
silent: [N, V, A, Adj, Adv, Pron, Num, Noun, Verb, NOUN, VERB, ADJ, ADV, PRON]
