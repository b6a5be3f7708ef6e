# Model-written defaults for the scenarios that use this file.
instructions: You enroll people at an arts center. Each class goes by its teacher's name. Name every result
  of a search, with its price.
world: |
  CREATE TABLE teachers (teacher, craft, session, wheelchair_access, dollars);
  INSERT INTO teachers VALUES
    ('Margaret', 'pottery', 'morning', 0, 120),
    ('Robert', 'pottery', 'morning', 0, 55),
    ('Susan', 'pottery', 'morning', 0, 60),
    ('William', 'pottery', 'morning', 1, 65),
    ('Barbara', 'pottery', 'evening', 0, 122),
    ('Richard', 'pottery', 'evening', 0, 57),
    ('Jennifer', 'pottery', 'evening', 0, 62),
    ('Thomas', 'pottery', 'evening', 1, 67),
    ('Patricia', 'painting', 'morning', 0, 124),
    ('Daniel', 'painting', 'morning', 0, 59),
    ('Nancy', 'painting', 'morning', 0, 64),
    ('Edward', 'painting', 'morning', 1, 69),
    ('Jessica', 'painting', 'evening', 0, 126),
    ('Michael', 'painting', 'evening', 0, 61),
    ('Rachel', 'painting', 'evening', 0, 66),
    ('Benjamin', 'painting', 'evening', 1, 71);
tools:
  - name: search_art_classes
    description: Search the art classes. Returns the three best that match.
    effect: read
    parameters:
      craft?: [pottery, painting]
      session?: [morning, evening]
      wheelchair_access?: {type: boolean, default: false, description: Only classes that a wheelchair can
          reach.}
      max_dollars?: {type: integer, description: The highest fee.}
    sql: SELECT teacher, dollars FROM teachers WHERE craft = coalesce(:craft, craft) AND session = coalesce(:session,
      session) AND wheelchair_access >= coalesce(:wheelchair_access, 0) AND dollars <= coalesce(:max_dollars,
      dollars) LIMIT 3
  - name: get_gift_voucher_terms
    description: Get the terms of gift vouchers.
    effect: read
    result: {summary: Vouchers come in any amount and last for a year.}
