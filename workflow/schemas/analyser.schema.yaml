$schema: https://json-schema.org/draft/2020-12/schema
description: What splits a dataset's words into morphs. Defaults are in resources/analysers.
type: object
required: [name]
additionalProperties: false
properties:
  name:
    enum: [zemberek, trmorph, omorfi, apertium, transducer, command]
  unsegmented:
    description: "transducer, command: it gives a lemma and tags, and no morphs."
    type: boolean
  chunks:
    description: Into how many jobs the words are split. Results do not depend on it.
    type: integer
    minimum: 1
    maximum: 1000
  rename:
    description: Other names for the analyser's tags.
    type: object
    additionalProperties: {type: string}
  several_forms:
    description: Affixes with more than one underlying form. Words with them are left out.
    type: array
    items: {type: string}
  penalties:
    description: What a tag adds to the cost of an analysis, where one more morph costs 1.
    type: object
    additionalProperties: {type: number}
  folder:
    description: "trmorph: the folder of its compiled transducers."
    type: [string, "null"]
  run:
    description: "command: the program and its arguments."
    type: [string, array]
    pattern: "\\S"
    minItems: 1
    items: {type: string}
  timeout:
    description: The seconds that the analyser may stay silent before the run stops.
    type: number
    exclusiveMinimum: 0
    maximum: 1000000
  file:
    description: "transducer, apertium: from a word to its tags."
    type: string
  segmenter:
    description: "transducer: from a word to its morphs, where `file` does not give them."
    type: string
  inverse:
    description: "transducer: foma's flookup -i, for words on the upper side."
    type: boolean
  tag:
    description: "transducer: a regular expression whose group is a tag."
    type: string
    minLength: 1
  root:
    description: "transducer: a regular expression whose group is the root's dictionary form."
    type: string
    minLength: 1
  skip:
    description: "transducer: a regular expression found in the analyses that are not wanted."
    type: string
    minLength: 1
  boundary:
    description: "transducer: the mark, or the marks, between morphs."
    type: [string, array]
    minLength: 1
    items: &mark {type: string, minLength: 1}
  prefix_boundary:
    description: "transducer: marks that end a prefix."
    type: array
    items: *mark
  compound_boundary:
    description: "transducer: marks between the parts of a compound, which is one root."
    type: array
    items: *mark
  unmarked:
    description: "transducer: tags that are silent unless a morph is left for them."
    type: array
    items: {type: string}
  ignore:
    description: "transducer: marks that are no part of the word."
    type: array
    items: {type: string}
  silent:
    description: "transducer: tags that have no morph, anywhere or in one context."
    type: array
    items:
      type: [string, object]
      required: [tag]
      additionalProperties: false
      properties:
        tag: {type: string}
        after: &contexts {type: array, items: {type: string}}
        before: *contexts
  rename_in_context:
    type: array
    items:
      type: object
      required: [tag, to]
      additionalProperties: false
      properties: {tag: {type: string}, to: {type: string}, after: *contexts, before: *contexts}
  leave_out:
    description: >-
      zemberek: the classes of its lexicon that are not loaded. Where there are no morphs: the tags
      of the readings that are not wanted.
    type: array
    items: {type: string}
  plain_letters:
    description: "zemberek: the letters that its lexicon lacks, each with the one to search for."
    type: object
    propertyNames: &letter {type: string, minLength: 1, maxLength: 1}
    additionalProperties: *letter
  second_file:
    description: "omorfi: the transducer that is asked where `file` has no answer."
    type: string
  derivation:
    description: "omorfi: the boundary before a derivational ending, and the tags that vouch for it."
    type: object
    additionalProperties: false
    properties: {mark: *mark, tag: *mark}
allOf:
  - if: {properties: {name: {enum: [transducer, apertium]}}}
    then: {required: [file]}
  - if: {properties: {name: {const: command}}}
    then: {required: [run]}
