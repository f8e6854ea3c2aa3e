$schema: https://json-schema.org/draft/2020-12/schema
description: What splits a dataset's words into morphs. Defaults are in resources/analysers.
type: object
required: [name]
additionalProperties: false
properties:
  name:
    enum: [zemberek, trmorph, omorfi, transducer, command]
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
