# Model-written defaults for the scenarios that use this file.
instructions: You staff the phone at a small cinema.
world: |
  CREATE TABLE films (kind, summary);
  INSERT INTO films VALUES
    ('comedy', 'The comedy is about a baker who runs for mayor, and it plays upstairs for two more weeks.'),
    ('thriller', 'The thriller is about a pilot who loses her memory, and it plays downstairs for one more week.'),
    ('cartoon', 'The cartoon is about a rabbit who learns to swim, and it plays upstairs for three more weeks.');
  CREATE TABLE screens (screen, seats, hire_dollars, sound, access, snacks);
  INSERT INTO screens VALUES
    ('small', 30, 120, 'plain stereo', 'by the stairs', 'brought by the guests'),
    ('medium', 80, 250, 'full surround', 'by the elevator', 'ordered ahead'),
    ('large', 200, 600, 'concert quality', 'from the street', 'free popcorn');
tools:
  - name: list_films_tonight
    description: List the films that are on tonight.
    effect: read
    result:
      - {film: The Long Road, starts_at: 5 pm}
      - {film: Paper Boats, starts_at: 7 pm}
      - {film: Summer in Chicago, starts_at: 9 pm}
  - name: list_cinema_offers
    description: List the cinema's special offers.
    effect: read
    result:
      - {offer: half price for students, day: Tuesday}
      - {offer: two seats for one, day: Wednesday}
      - {offer: free ice cream, day: Sunday}
  - name: get_cinema_parking
    description: Say where the cinema's guests can park.
    effect: read
    result: {parking: behind the bank}
  - name: describe_current_film
    description: Say what a current film is about.
    effect: read
    parameters: {kind: [comedy, thriller, cartoon]}
    sql: SELECT summary FROM films WHERE kind = :kind
  - name: get_screen_hire_terms
    description: Get the size and the terms of a screen for private hire.
    effect: read
    parameters: {screen: [small, medium, large]}
    sql: SELECT seats, hire_dollars, sound, access, snacks FROM screens WHERE screen = :screen
