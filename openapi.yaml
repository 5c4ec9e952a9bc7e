openapi: 3.1.0
info:
  title: Ninefold
  version: 2.0.0
  description: 'The backend for a Sudoku game. Start with `POST /auth/guest`, and
    send its token as `Authorization: Bearer`. Every error is an RFC 9457 problem
    document with a stable `code`. Version 1 only gains things: ignore fields and
    codes that you do not know.'
  license:
    name: MIT
    identifier: MIT
paths:
  /api/v1/auth/guest:
    post:
      operationId: createGuest
      description: A guest can do all that a registered player can, and can register
        or sign in later without losing a game.
      summary: Start as a guest
      tags:
      - auth
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
              example:
                token: nf_K2p7oLY11TT6VhjO6TuPjIRkBaaEIz0R8XSptEHzRic
                user:
                  id: f4119880-02fd-4189-afed-05b4d82f2f68
                  username: Guest-Z3UU74E5
                  is_guest: true
                unranked_games: []
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/auth/login:
    post:
      operationId: login
      description: |-
        Gives this device a token of its own.

        With a guest's token, that guest's games and seats move to the account, and the guest's token dies. No other
        token is changed. Others' wrong guesses do not lock out an address or a device that has signed in before.
      summary: Sign in
      tags:
      - auth
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
              example:
                token: nf_lWtt5n8CbFgATFPeVlANfw_CgHjkDLKwHQ0TiO5elMU
                user:
                  id: f4119880-02fd-4189-afed-05b4d82f2f68
                  username: ninth-7d5e
                  is_guest: false
                unranked_games: []
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          description: '`invalid_credentials`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/InvalidCredentialsProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_credentials: '#/components/schemas/InvalidCredentialsProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security:
      - bearerAuth: []
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Credentials'
            example:
              username: Ada
              password: nine by nine grid
  /api/v1/auth/logout:
    post:
      operationId: logout
      description: Revokes the token. A guest has no other way in, and so must say
        that this is meant.
      summary: Sign out
      tags:
      - auth
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '409':
          $ref: '#/components/responses/LastWayIn'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: abandon_guest
        in: query
        required: false
        description: A guest can sign out only with this, and loses all their games
          by it.
        schema:
          type: boolean
  /api/v1/auth/oidc:
    post:
      operationId: signInWithProvider
      description: |-
        Answers 201 for a new identity, and 200 for a known one.

        With a guest's token, a new identity makes that guest an account, and a known one merges the guest into its own.
        An ID token works once. Its sender can repeat the request until they use the token that it answers with.
      summary: Sign in with an ID token
      tags:
      - auth
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          description: '`invalid_id_token`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/InvalidIdTokenProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid_id_token: '#/components/schemas/InvalidIdTokenProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security:
      - bearerAuth: []
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IdToken'
            example:
              provider: google
              id_token: THE PROVIDER'S ID TOKEN
  /api/v1/auth/password-reset:
    post:
      operationId: requestPasswordReset
      description: |-
        The answer is the same whether or not an account has this address. The mail follows `Accept-Language`.

        An address gets three mails an hour. If the caller has used those up, none is sent and `Retry-After` is set.
      summary: Ask for a password reset mail
      tags:
      - auth
      responses:
        '202':
          description: Accepted
        '400':
          $ref: '#/components/responses/Invalid'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetRequest'
            example:
              email: lovelace@example.com
  /api/v1/auth/password-reset/check:
    post:
      operationId: checkPasswordReset
      description: For the page that asks for the new password. It does not use the
        token up.
      summary: Find the account of a mailed token
      tags:
      - auth
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ResetAccount'
        '400':
          $ref: '#/components/responses/Invalid'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetCheck'
            example:
              token: THE TOKEN FROM THE MAIL
  /api/v1/auth/password-reset/confirm:
    post:
      operationId: confirmPasswordReset
      description: The token works once, and every device is signed out. A repeat
        with the same password changes nothing.
      summary: Set a password with a mailed token
      tags:
      - auth
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ResetConfirmation'
            example:
              token: THE TOKEN FROM THE MAIL
              password: nine by nine grid
  /api/v1/auth/register:
    post:
      operationId: register
      description: With a guest's token, that guest becomes the account and keeps
        id, token and games. A repeat answers 200.
      summary: Register
      tags:
      - auth
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
              example:
                token: nf_K2p7oLY11TT6VhjO6TuPjIRkBaaEIz0R8XSptEHzRic
                user:
                  id: f4119880-02fd-4189-afed-05b4d82f2f68
                  username: ninth-7d5e
                  is_guest: false
                unranked_games: []
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/SignedIn'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '409':
          description: '`already_registered`, `name_locked`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/AlreadyRegisteredProblem'
                - $ref: '#/components/schemas/NameLockedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    already_registered: '#/components/schemas/AlreadyRegisteredProblem'
                    name_locked: '#/components/schemas/NameLockedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security:
      - bearerAuth: []
      - {}
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/Registration'
            example:
              username: Ada
              password: nine by nine grid
              email: ada@example.com
  /api/v1/dailies:
    get:
      operationId: getCalendar
      description: Your attempts by date and level. The workers are asked for any
        puzzles that the month still lacks.
      summary: Read a month of your daily calendar
      tags:
      - dailies
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Calendar'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      - name: month
        in: query
        required: false
        description: As in `2030-06`. By default, this month in UTC.
        schema:
          pattern: ^[1-9][0-9]{3}-(0[1-9]|1[0-2])$
          type: string
  /api/v1/games:
    get:
      operationId: listGames
      description: The history, newest first. Offline games join it with their first
        move.
      summary: List your games
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GamePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: status
        in: query
        required: false
        schema:
          enum:
          - active
          - paused
          - ended
          type: string
      - name: running
        in: query
        required: false
        description: Only the games that are active or paused, or with false only
          the others.
        schema:
          type: boolean
      - name: mode
        in: query
        required: false
        schema:
          enum:
          - campaign
          - single
          - daily
          - table
          - pack
          type: string
      - name: date
        in: query
        required: false
        description: Only this date's daily games.
        schema:
          format: date
          type: string
      - name: unstarted
        in: query
        required: false
        description: List the offline games that have no move yet, instead of the
          history.
        schema:
          type: boolean
      - name: stocked_by
        in: query
        required: false
        description: Only the games that were created with this `stocked_by`.
        schema:
          maxLength: 100
          minLength: 1
          type: string
    post:
      operationId: createGame
      description: |-
        Answers 200 with the existing game when the request is repeated, or the daily puzzle has been attempted.

        A `puzzle_id` must be of a variant that the query or the body names.
      summary: Start a game
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 479aa5bd-d397-46b2-8c3e-f7431421fa37
                mode: single
                variant: classic
                offline: false
                stocked_by: null
                date: null
                pack_id: null
                pack_index: null
                technique: null
                table_id: null
                ruleset: classic
                rules_version: 1
                status: active
                end_reason: null
                ranked: true
                unranked_reason: null
                version: 0
                score: 0
                speed_bonus: 0
                flawless: true
                free: {}
                faster_than: null
                elapsed_ms: 60
                as_of: '2026-12-31T03:23:31.749255Z'
                clock_runs: true
                created_at: '2026-12-31T03:23:31.689255Z'
                started_at: '2026-12-31T03:23:31.689255Z'
                ended_at: null
                level: 1
                board:
                  layout:
                    size: 9
                    regions: '111222333111222333111222333444555666444555666444555666777888999777888999777888999'
                    constraints: []
                  puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                  givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                  digits: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                  notes: {}
                  collisions: []
                  points: 2000
                  tip: null
                  candidates: null
                  coach: null
                  mistakes: null
                  lives: null
                  history: ''
                  history_ids: []
                  future: ''
                  revealed: []
                  revives: 0
                levels:
                - level: 1
                  puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                  givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                  layout: null
                  expected_seconds: 86
                  points: null
                events_url: http://127.0.0.1:8000/api/v1/games/479aa5bd-d397-46b2-8c3e-f7431421fa37/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.1263736f3a19d8e1464830df4a7d945b
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          description: '`invalid`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/InvalidProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    invalid: '#/components/schemas/InvalidProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
              example:
                type: about:blank
                title: Bad Request
                status: 400
                code: invalid
                detail: 'level: Input should be less than or equal to 8.'
                errors:
                  level:
                  - code: less_than_equal
                    detail: Input should be less than or equal to 8.
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`id_reused`, `too_many_games`, `puzzle_in_play`, `pack_closed`,
            `pack_locked`, `variant_not_accepted`, `not_enough_items`, `repair_not_available`,
            `ruleset_not_offered`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/IdReusedProblem'
                - $ref: '#/components/schemas/TooManyGamesProblem'
                - $ref: '#/components/schemas/PuzzleInPlayProblem'
                - $ref: '#/components/schemas/PackClosedProblem'
                - $ref: '#/components/schemas/PackLockedProblem'
                - $ref: '#/components/schemas/VariantNotAcceptedProblem'
                - $ref: '#/components/schemas/NotEnoughItemsProblem'
                - $ref: '#/components/schemas/RepairNotAvailableProblem'
                - $ref: '#/components/schemas/RulesetNotOfferedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    id_reused: '#/components/schemas/IdReusedProblem'
                    too_many_games: '#/components/schemas/TooManyGamesProblem'
                    puzzle_in_play: '#/components/schemas/PuzzleInPlayProblem'
                    pack_closed: '#/components/schemas/PackClosedProblem'
                    pack_locked: '#/components/schemas/PackLockedProblem'
                    variant_not_accepted: '#/components/schemas/VariantNotAcceptedProblem'
                    not_enough_items: '#/components/schemas/NotEnoughItemsProblem'
                    repair_not_available: '#/components/schemas/RepairNotAvailableProblem'
                    ruleset_not_offered: '#/components/schemas/RulesetNotOfferedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/UnavailableOrPoolEmpty'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGame'
            example:
              mode: single
              level: 1
  /api/v1/games/{id}:
    get:
      operationId: getGame
      summary: Read a game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: If-None-Match
        in: header
        required: false
        schema:
          type: string
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
              example:
                id: 479aa5bd-d397-46b2-8c3e-f7431421fa37
                mode: single
                variant: classic
                offline: false
                stocked_by: null
                date: null
                pack_id: null
                pack_index: null
                technique: null
                table_id: null
                ruleset: classic
                rules_version: 1
                status: active
                end_reason: null
                ranked: true
                unranked_reason: null
                version: 3
                score: 0
                speed_bonus: 0
                flawless: false
                free: {}
                faster_than: null
                elapsed_ms: 142
                as_of: '2026-12-31T03:23:31.831255Z'
                clock_runs: true
                created_at: '2026-12-31T03:23:31.689255Z'
                started_at: '2026-12-31T03:23:31.689255Z'
                ended_at: null
                level: 1
                board:
                  layout:
                    size: 9
                    regions: '111222333111222333111222333444555666444555666444555666777888999777888999777888999'
                    constraints: []
                  puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                  givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                  digits: '972034085048050290105209073089020146036041050401690830890512060510403920620970514'
                  notes:
                    '3':
                    - 7
                  collisions: []
                  points: 1600
                  tip: null
                  candidates: null
                  coach:
                    wrong_cell: null
                    cell: 9
                    digit: 3
                    steps:
                    - technique: hidden_single
                      cells:
                      - 9
                      removes: []
                      text: In the top left box the 3 can only go in r2c1.
                      variant: null
                      pattern:
                      - 9
                      digits:
                      - 3
                      units:
                      - kind: box
                        index: 0
                      partners: []
                      partner_digits: []
                      links: []
                      constraint: null
                      sum: null
                  mistakes: null
                  lives: null
                  history: ''
                  history_ids: []
                  future: ''
                  revealed: []
                  revives: 0
                levels:
                - level: 1
                  puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                  givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                  layout: null
                  expected_seconds: 86
                  points: null
                events_url: http://127.0.0.1:8000/api/v1/games/479aa5bd-d397-46b2-8c3e-f7431421fa37/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.1263736f3a19d8e1464830df4a7d945b
          headers:
            ETag:
              description: Covers all but the running clock.
              schema:
                type: string
        '304':
          description: Not Modified
          headers:
            ETag:
              description: Covers all but the running clock.
              schema:
                type: string
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: changeGame
      description: |-
        For good. Its clock returns to the last move's and is the client's from then on, and all its puzzles show.

        `version` stays as it is. A game that is offline already answers 200, even after its end.
      summary: Turn a game offline
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Game'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`game_over`, `game_at_table`, `too_many_games`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/GameOverProblem'
                - $ref: '#/components/schemas/GameAtTableProblem'
                - $ref: '#/components/schemas/TooManyGamesProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    game_over: '#/components/schemas/GameOverProblem'
                    game_at_table: '#/components/schemas/GameAtTableProblem'
                    too_many_games: '#/components/schemas/TooManyGamesProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameChange'
            example:
              offline: true
    delete:
      operationId: deleteGame
      description: |-
        For an offline game with no move that is no daily or pack game. Its puzzles stay seen, and its id taken.

        A repeated request answers 204 too.
      summary: Discard a stocked game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`game_started`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/GameStartedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    game_started: '#/components/schemas/GameStartedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/events:
    get:
      operationId: streamGame
      description: |-
        Server-sent events. Each one's data is the whole `Game`, and its id the version. Closes after the end.

        A game that turns offline is sent again under the same version. The stream of a deleted game closes.
      summary: Follow a game live
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - eventsKey: []
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimitedOrTooManyStreams'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/{id}/jokers:
    get:
      operationId: listJokers
      description: Oldest first, whether they were sent as moves or as purchases.
      summary: List a game's joker purchases
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PurchasePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: buyJoker
      description: One `joker` move. A repeated request answers 200 with the same
        result, and is not charged again.
      summary: Buy a joker
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
              example:
                id: b4266097-97e4-4425-9852-2bda17e927db
                seq: 3
                level: 1
                joker: coach
                cost: 400
                result:
                  wrong_cell: null
                  cell: 9
                  digit: 3
                  steps:
                  - technique: hidden_single
                    cells:
                    - 9
                    removes: []
                    text: In the top left box the 3 can only go in r2c1.
                    variant: null
                    pattern:
                    - 9
                    digits:
                    - 3
                    units:
                    - kind: box
                      index: 0
                    partners: []
                    partner_digits: []
                    links: []
                    constraint: null
                    sum: null
                game:
                  id: 479aa5bd-d397-46b2-8c3e-f7431421fa37
                  mode: single
                  variant: classic
                  offline: false
                  stocked_by: null
                  date: null
                  pack_id: null
                  pack_index: null
                  technique: null
                  table_id: null
                  ruleset: classic
                  rules_version: 1
                  status: active
                  end_reason: null
                  ranked: true
                  unranked_reason: null
                  version: 3
                  score: 0
                  speed_bonus: 0
                  flawless: false
                  free: {}
                  faster_than: null
                  elapsed_ms: 125
                  as_of: '2026-12-31T03:23:31.814255Z'
                  clock_runs: true
                  created_at: '2026-12-31T03:23:31.689255Z'
                  started_at: '2026-12-31T03:23:31.689255Z'
                  ended_at: null
                  level: 1
                  board:
                    layout:
                      size: 9
                      regions: '111222333111222333111222333444555666444555666444555666777888999777888999777888999'
                      constraints: []
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    digits: '972034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    notes:
                      '3':
                      - 7
                    collisions: []
                    points: 1600
                    tip: null
                    candidates: null
                    coach:
                      wrong_cell: null
                      cell: 9
                      digit: 3
                      steps:
                      - technique: hidden_single
                        cells:
                        - 9
                        removes: []
                        text: In the top left box the 3 can only go in r2c1.
                        variant: null
                        pattern:
                        - 9
                        digits:
                        - 3
                        units:
                        - kind: box
                          index: 0
                        partners: []
                        partner_digits: []
                        links: []
                        constraint: null
                        sum: null
                    mistakes: null
                    lives: null
                    history: ''
                    history_ids: []
                    future: ''
                    revealed: []
                    revives: 0
                  levels:
                  - level: 1
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    layout: null
                    expected_seconds: 86
                    points: null
                  events_url: http://127.0.0.1:8000/api/v1/games/479aa5bd-d397-46b2-8c3e-f7431421fa37/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.1263736f3a19d8e1464830df4a7d945b
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Receipt'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`game_over`, `wrong_level`, `collision_unresolved`, `joker_not_available`,
            `not_enough_points`, `not_enough_items`, `cell_given`, `no_lives`, `id_reused`,
            `move_limit`, `puzzle_in_play`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/GameOverProblem'
                - $ref: '#/components/schemas/WrongLevelProblem'
                - $ref: '#/components/schemas/CollisionUnresolvedProblem'
                - $ref: '#/components/schemas/JokerNotAvailableProblem'
                - $ref: '#/components/schemas/NotEnoughPointsProblem'
                - $ref: '#/components/schemas/NotEnoughItemsProblem'
                - $ref: '#/components/schemas/CellGivenProblem'
                - $ref: '#/components/schemas/NoLivesProblem'
                - $ref: '#/components/schemas/IdReusedProblem'
                - $ref: '#/components/schemas/MoveLimitProblem'
                - $ref: '#/components/schemas/PuzzleInPlayProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    game_over: '#/components/schemas/GameOverProblem'
                    wrong_level: '#/components/schemas/WrongLevelProblem'
                    collision_unresolved: '#/components/schemas/CollisionUnresolvedProblem'
                    joker_not_available: '#/components/schemas/JokerNotAvailableProblem'
                    not_enough_points: '#/components/schemas/NotEnoughPointsProblem'
                    not_enough_items: '#/components/schemas/NotEnoughItemsProblem'
                    cell_given: '#/components/schemas/CellGivenProblem'
                    no_lives: '#/components/schemas/NoLivesProblem'
                    id_reused: '#/components/schemas/IdReusedProblem'
                    move_limit: '#/components/schemas/MoveLimitProblem'
                    puzzle_in_play: '#/components/schemas/PuzzleInPlayProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPurchase'
            example:
              id: d1a8f965-a74d-41ea-a625-a520e1eed1eb
              joker: coach
              level: 1
  /api/v1/games/{id}/moves:
    get:
      operationId: listMoves
      description: Every logged move, applied or refused, oldest first.
      summary: List a game's log
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: after
        in: query
        required: false
        description: Only entries with a higher `seq`.
        schema:
          maximum: 9007199254740991
          minimum: 0
          type: integer
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
              example:
                results:
                - id: 48df4ee8-b0ce-4ca6-ae56-f2dc763589a2
                  seq: 1
                  status: applied
                  code: null
                  cost: 0
                  type: place
                  level: 1
                  cell: 1
                  digit: 7
                  'on': null
                  clear_notes: false
                  joker: null
                  elapsed_ms: 78
                - id: a43d31e6-4b17-461b-b23f-e4bfcd7bfd89
                  seq: 2
                  status: applied
                  code: null
                  cost: 0
                  type: note
                  level: 1
                  cell: 3
                  digit: 7
                  'on': null
                  clear_notes: false
                  joker: null
                  elapsed_ms: 78
                - id: b4266097-97e4-4425-9852-2bda17e927db
                  seq: 3
                  status: applied
                  code: null
                  cost: 400
                  type: joker
                  level: 1
                  cell: null
                  digit: null
                  'on': null
                  clear_notes: false
                  joker: coach
                  elapsed_ms: 97
                next: null
                previous: null
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: sendMoves
      description: |-
        Applies the moves in order, in one transaction. A refused move does not stop the rest.

        A move whose id is in the log is never applied again, and gets its first result. So it is always safe to
        send a batch again.
      summary: Send moves
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/MoveResults'
              example:
                results:
                - id: 48df4ee8-b0ce-4ca6-ae56-f2dc763589a2
                  seq: 1
                  status: applied
                  code: null
                  cost: 0
                - id: a43d31e6-4b17-461b-b23f-e4bfcd7bfd89
                  seq: 2
                  status: applied
                  code: null
                  cost: 0
                game:
                  id: 479aa5bd-d397-46b2-8c3e-f7431421fa37
                  mode: single
                  variant: classic
                  offline: false
                  stocked_by: null
                  date: null
                  pack_id: null
                  pack_index: null
                  technique: null
                  table_id: null
                  ruleset: classic
                  rules_version: 1
                  status: active
                  end_reason: null
                  ranked: true
                  unranked_reason: null
                  version: 2
                  score: 0
                  speed_bonus: 0
                  flawless: true
                  free: {}
                  faster_than: null
                  elapsed_ms: 81
                  as_of: '2026-12-31T03:23:31.770255Z'
                  clock_runs: true
                  created_at: '2026-12-31T03:23:31.689255Z'
                  started_at: '2026-12-31T03:23:31.689255Z'
                  ended_at: null
                  level: 1
                  board:
                    layout:
                      size: 9
                      regions: '111222333111222333111222333444555666444555666444555666777888999777888999777888999'
                      constraints: []
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    digits: '972034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    notes:
                      '3':
                      - 7
                    collisions: []
                    points: 2000
                    tip: null
                    candidates: null
                    coach: null
                    mistakes: null
                    lives: null
                    history: ''
                    history_ids: []
                    future: ''
                    revealed: []
                    revives: 0
                  levels:
                  - level: 1
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    layout: null
                    expected_seconds: 86
                    points: null
                  events_url: http://127.0.0.1:8000/api/v1/games/479aa5bd-d397-46b2-8c3e-f7431421fa37/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.1263736f3a19d8e1464830df4a7d945b
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`version_conflict`, `move_limit`, `puzzle_in_play`, `moves_lost`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/VersionConflictProblem'
                - $ref: '#/components/schemas/MoveLimitProblem'
                - $ref: '#/components/schemas/PuzzleInPlayProblem'
                - $ref: '#/components/schemas/MovesLostProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    version_conflict: '#/components/schemas/VersionConflictProblem'
                    move_limit: '#/components/schemas/MoveLimitProblem'
                    puzzle_in_play: '#/components/schemas/PuzzleInPlayProblem'
                    moves_lost: '#/components/schemas/MovesLostProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
              example:
                type: about:blank
                title: Conflict
                status: 409
                code: version_conflict
                detail: The game has moved on since `base_version`. Nothing new was
                  applied; `results` are for moves logged before.
                results: []
                game:
                  id: 479aa5bd-d397-46b2-8c3e-f7431421fa37
                  mode: single
                  variant: classic
                  offline: false
                  stocked_by: null
                  date: null
                  pack_id: null
                  pack_index: null
                  technique: null
                  table_id: null
                  ruleset: classic
                  rules_version: 1
                  status: active
                  end_reason: null
                  ranked: true
                  unranked_reason: null
                  version: 2
                  score: 0
                  speed_bonus: 0
                  flawless: true
                  free: {}
                  faster_than: null
                  elapsed_ms: 85
                  as_of: '2026-12-31T03:23:31.774255Z'
                  clock_runs: true
                  created_at: '2026-12-31T03:23:31.689255Z'
                  started_at: '2026-12-31T03:23:31.689255Z'
                  ended_at: null
                  level: 1
                  board:
                    layout:
                      size: 9
                      regions: '111222333111222333111222333444555666444555666444555666777888999777888999777888999'
                      constraints: []
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    digits: '972034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    notes:
                      '3':
                      - 7
                    collisions: []
                    points: 2000
                    tip: null
                    candidates: null
                    coach: null
                    mistakes: null
                    lives: null
                    history: ''
                    history_ids: []
                    future: ''
                    revealed: []
                    revives: 0
                  levels:
                  - level: 1
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    layout: null
                    expected_seconds: 86
                    points: null
                  events_url: http://127.0.0.1:8000/api/v1/games/479aa5bd-d397-46b2-8c3e-f7431421fa37/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.1263736f3a19d8e1464830df4a7d945b
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/MoveBatch'
            example:
              moves:
              - id: 32b08eac-f3bb-4caa-ba9a-6ed7a805a7b8
                type: pause
                level: 1
              - id: 988600d8-9f17-417d-b9b8-bf1095aab0e0
                type: resume
                level: 1
  /api/v1/games/{id}/review:
    get:
      operationId: getReview
      description: 'For each level reached: the solution, the first wrong move, what
        cost points, and the logical way through.'
      summary: Review an ended game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Review'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`game_not_ended`, `puzzle_in_play`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/GameNotEndedProblem'
                - $ref: '#/components/schemas/PuzzleInPlayProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    game_not_ended: '#/components/schemas/GameNotEndedProblem'
                    puzzle_in_play: '#/components/schemas/PuzzleInPlayProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/games/changes:
    get:
      operationId: listGameChanges
      description: Every game created, changed or merged in since the cursor, whole.
        None is skipped.
      summary: List the games that have changed
      tags:
      - games
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/GameChanges'
              example:
                results:
                - id: 479aa5bd-d397-46b2-8c3e-f7431421fa37
                  mode: single
                  variant: classic
                  offline: false
                  stocked_by: null
                  date: null
                  pack_id: null
                  pack_index: null
                  technique: null
                  table_id: null
                  ruleset: classic
                  rules_version: 1
                  status: ended
                  end_reason: completed
                  ranked: true
                  unranked_reason: null
                  version: 30
                  score: 1600
                  speed_bonus: 0
                  flawless: false
                  free: {}
                  faster_than: null
                  elapsed_ms: 150
                  as_of: '2026-12-31T03:23:31.839255Z'
                  clock_runs: false
                  created_at: '2026-12-31T03:23:31.689255Z'
                  started_at: '2026-12-31T03:23:31.689255Z'
                  ended_at: '2026-12-31T03:23:31.839487Z'
                  level: 1
                  board:
                    layout:
                      size: 9
                      regions: '111222333111222333111222333444555666444555666444555666777888999777888999777888999'
                      constraints: []
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    digits: '972134685348756291165289473789325146236841759451697832894512367517463928623978514'
                    notes:
                      '3':
                      - 7
                    collisions: []
                    points: 1600
                    tip: null
                    candidates: null
                    coach: null
                    mistakes: null
                    lives: null
                    history: ''
                    history_ids: []
                    future: ''
                    revealed: []
                    revives: 0
                  levels:
                  - level: 1
                    puzzle_id: 85a9612d-9ba6-7a25-5bd5-5439e25dded4
                    givens: '902034085048050290105209073089020146036041050401690830890512060510403920620970514'
                    layout: null
                    expected_seconds: 86
                    points: 1600
                  events_url: http://127.0.0.1:8000/api/v1/games/479aa5bd-d397-46b2-8c3e-f7431421fa37/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.1263736f3a19d8e1464830df4a7d945b
                deleted: []
                restored: false
                cursor: f411988002fd4189afed05b4d82f2f68-1798687411857269-1a7af6e23e904deab6caeaa79eb5d3c3
                more: false
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      - name: cursor
        in: query
        required: false
        description: From the previous answer. Without one, or with one that was given
          for another `variant`, all are listed.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most games to return: 100 by default, and never more.'
        schema:
          minimum: 1
          type: integer
  /api/v1/leaderboards/{mode}:
    get:
      operationId: listLeaderboard
      description: 'Each player''s best ranked game: score down, time up, earlier
        first. Ranks have no ties.'
      summary: List a leaderboard
      parameters:
      - in: path
        name: mode
        schema:
          type: string
          enum:
          - campaign
          - daily
          - single
        required: true
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      - name: level
        in: query
        required: false
        description: Required for `single` and `daily`.
        schema:
          maximum: 8
          minimum: 1
          type: integer
      - name: date
        in: query
        required: false
        description: 'Which `daily` puzzle: by default today''s, in UTC.'
        schema:
          format: date
          type: string
      - name: period
        in: query
        required: false
        description: '`day` and `week` are the current UTC day and ISO week. The default
          is `all`.'
        schema:
          enum:
          - all
          - week
          - day
          type: string
      - name: offline
        in: query
        required: false
        description: Offline games are ranked apart, since their clock is the client's.
        schema:
          type: boolean
      - name: ruleset
        in: query
        required: false
        description: Each rule set has boards of its own, for all its versions together.
          The default is `classic`.
        schema:
          pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - leaderboards
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardPage'
              example:
                results:
                - rank: 1
                  user:
                    id: f4119880-02fd-4189-afed-05b4d82f2f68
                    username: ninth-7d5e
                  score: 1600
                  elapsed_ms: 150
                  achieved_at: '2026-12-31T03:23:31.839487Z'
                next: null
                previous: null
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/leaderboards/{mode}/friends:
    get:
      operationId: listFriendsLeaderboard
      description: You and your friends, with ranks from 1.
      summary: List a leaderboard of friends
      parameters:
      - in: path
        name: mode
        schema:
          type: string
          enum:
          - campaign
          - daily
          - single
        required: true
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      - name: level
        in: query
        required: false
        description: Required for `single` and `daily`.
        schema:
          maximum: 8
          minimum: 1
          type: integer
      - name: date
        in: query
        required: false
        description: 'Which `daily` puzzle: by default today''s, in UTC.'
        schema:
          format: date
          type: string
      - name: period
        in: query
        required: false
        description: '`day` and `week` are the current UTC day and ISO week. The default
          is `all`.'
        schema:
          enum:
          - all
          - week
          - day
          type: string
      - name: offline
        in: query
        required: false
        description: Offline games are ranked apart, since their clock is the client's.
        schema:
          type: boolean
      - name: ruleset
        in: query
        required: false
        description: Each rule set has boards of its own, for all its versions together.
          The default is `classic`.
        schema:
          pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - leaderboards
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/leaderboards/{mode}/me:
    get:
      operationId: getOwnRank
      summary: Read your rank
      parameters:
      - in: path
        name: mode
        schema:
          type: string
          enum:
          - campaign
          - daily
          - single
        required: true
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      - name: level
        in: query
        required: false
        description: Required for `single` and `daily`.
        schema:
          maximum: 8
          minimum: 1
          type: integer
      - name: date
        in: query
        required: false
        description: 'Which `daily` puzzle: by default today''s, in UTC.'
        schema:
          format: date
          type: string
      - name: period
        in: query
        required: false
        description: '`day` and `week` are the current UTC day and ISO week. The default
          is `all`.'
        schema:
          enum:
          - all
          - week
          - day
          type: string
      - name: offline
        in: query
        required: false
        description: Offline games are ranked apart, since their clock is the client's.
        schema:
          type: boolean
      - name: ruleset
        in: query
        required: false
        description: Each rule set has boards of its own, for all its versions together.
          The default is `classic`.
        schema:
          pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
          type: string
      tags:
      - leaderboards
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRank'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me:
    get:
      operationId: getMe
      summary: Read your account
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateMe
      description: Fields that are left out stay as they are. A new name shows at
        once, everywhere.
      summary: Change your name or address
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Profile'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrReauthenticationRequired'
        '409':
          description: '`name_locked`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/NameLockedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    name_locked: '#/components/schemas/NameLockedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ProfileChange'
            example:
              email: lovelace@example.com
              current_password: nine by nine grid
    delete:
      operationId: deleteMe
      description: |-
        Leaves every table, and removes the account with its games, results and puzzles. There is no way back.

        For a day, a repeat with the same token answers 204 too.
      summary: Delete your account
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/blocks:
    get:
      operationId: listBlocks
      description: Newest first.
      summary: List the players whom you have blocked
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContactPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
  /api/v1/me/blocks/{user_id}:
    put:
      operationId: blockPlayer
      description: Ends your friendship, and keeps the two of you from each other's
        tables. The other is not told.
      summary: Block a player
      parameters:
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`too_many_blocks`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/TooManyBlocksProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    too_many_blocks: '#/components/schemas/TooManyBlocksProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: unblockPlayer
      description: The friendship does not come back.
      summary: Lift a block
      parameters:
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/data:
    get:
      operationId: listData
      description: By key.
      summary: List your data
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
  /api/v1/me/data/{key}:
    get:
      operationId: getData
      summary: Read a key of your data
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataEntry'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      operationId: putData
      description: Only staff write the keys that begin with `studio.`.
      summary: Write a key of your data
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataEntry'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/DataConflictOrTooManyKeys'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DataChange'
            example:
              value:
                theme: dark
              version: 0
    delete:
      operationId: deleteData
      description: A repeat answers 204 too.
      summary: Delete a key of your data
      parameters:
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/devices:
    get:
      operationId: listDevices
      description: Newest first.
      summary: List your devices
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DevicePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
  /api/v1/me/devices/{id}:
    delete:
      operationId: deleteDevice
      summary: Sign a device out
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: abandon_guest
        in: query
        required: false
        description: A guest can sign out only with this, and loses all their games
          by it.
        schema:
          type: boolean
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/LastWayIn'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/export:
    get:
      operationId: exportMe
      description: Everything stored about you, but for hashes, solutions and puzzles
        that you have not reached.
      summary: Export all your data
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/friend-code:
    get:
      operationId: getFriendCode
      summary: Read your friend code
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendCode'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: replaceFriendCode
      description: The old one stops working. Your friends stay.
      summary: Replace your friend code
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendCode'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/friends:
    get:
      operationId: listFriends
      description: Newest first.
      summary: List your friends
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ContactPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
    post:
      operationId: addFriend
      description: Both are friends at once. Answers 200 if they were already.
      summary: Add a friend by their code
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contact'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Contact'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`too_many_friends`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/TooManyFriendsProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    too_many_friends: '#/components/schemas/TooManyFriendsProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewFriend'
            example:
              code: YOUR FRIEND'S CODE
  /api/v1/me/friends/{user_id}:
    delete:
      operationId: removeFriend
      description: For both, with the invitations between them. It is no error if
        there was none.
      summary: End a friendship
      parameters:
      - in: path
        name: user_id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/friends/records:
    get:
      operationId: listFriendRecords
      description: The newest friend first.
      summary: List your friends' ratings, and your games against them
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/FriendRecordPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
  /api/v1/me/identities:
    get:
      operationId: listIdentities
      summary: List your identities
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/IdentityPage'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: linkIdentity
      description: An account has one identity of each provider. A guest becomes an
        account. A repeat answers 200.
      summary: Link an identity
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Identity'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Identity'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          description: '`not_authenticated`, `invalid_id_token`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/NotAuthenticatedProblem'
                - $ref: '#/components/schemas/InvalidIdTokenProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    not_authenticated: '#/components/schemas/NotAuthenticatedProblem'
                    invalid_id_token: '#/components/schemas/InvalidIdTokenProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '403':
          $ref: '#/components/responses/AccountBannedOrReauthenticationRequired'
        '409':
          description: '`identity_taken`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/IdentityTakenProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    identity_taken: '#/components/schemas/IdentityTakenProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/IdentityLink'
            example:
              provider: google
              id_token: THE PROVIDER'S ID TOKEN
              current_password: nine by nine grid
  /api/v1/me/identities/{provider}:
    delete:
      operationId: unlinkIdentity
      summary: Unlink an identity
      parameters:
      - in: path
        name: provider
        schema:
          type: string
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/LastWayIn'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/invitations:
    get:
      operationId: listInvitations
      description: |-
        Newest first. One ends when you join its table, or when that starts or closes.

        It is left out while the table is full.
      summary: List your invitations
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
  /api/v1/me/invitations/{id}:
    delete:
      operationId: deleteInvitation
      summary: Decline or withdraw an invitation
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/password:
    post:
      operationId: changePassword
      description: Signs every other device out. A wrong `current_password` is a 400.
        A repeat changes nothing.
      summary: Change your password
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrReauthenticationRequired'
        '409':
          description: '`not_registered`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/NotRegisteredProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    not_registered: '#/components/schemas/NotRegisteredProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PasswordChange'
            example:
              current_password: nine by nine grid
              new_password: three by three box
  /api/v1/me/ratings:
    get:
      operationId: getRatings
      description: Only matched games between people count.
      summary: Read your ratings
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Ratings'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/stats:
    get:
      operationId: getStats
      description: Unranked games count too. Offline games count from their first
        move.
      summary: Read your statistics
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      - name: today
        in: query
        required: false
        description: The player's own date, by which the streak is judged.
        schema:
          format: date
          type: string
  /api/v1/me/wallet:
    get:
      operationId: getWallet
      summary: Read your wallet
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/me/wallet/entries:
    get:
      operationId: listWalletEntries
      description: Every grant and every spend, newest first.
      summary: List your wallet's entries
      tags:
      - me
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
  /api/v1/ops/audit:
    get:
      operationId: listAudit
      description: |-
        Newest first, whether it came through the API, the admin pages or a command.

        Scope: `read`.
      summary: List what staff have changed
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/AuditPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: action
        in: query
        required: false
        schema:
          type: string
      - name: target
        in: query
        required: false
        description: The id of a user, game, job or puzzle, or a level.
        schema:
          type: string
  /api/v1/ops/games/{id}:
    get:
      operationId: getUserGame
      description: |-
        As its player gets it. At a table, this is no sign that they are there.

        Scope: `read`.
      summary: Read any game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UserGame'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: moderateGame
      description: |-
        Every leaderboard shows the change at once.

        Scope: `moderate`.
      summary: Strike or restore a game
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedGame'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameModeration'
            example:
              ranked: false
  /api/v1/ops/games/{id}/moves:
    get:
      operationId: listUserMoves
      description: 'Scope: `read`.'
      summary: List any game's log
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: after
        in: query
        required: false
        description: Only entries with a higher `seq`.
        schema:
          maximum: 9007199254740991
          minimum: 0
          type: integer
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LogPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/imports:
    post:
      operationId: createImport
      description: |-
        Send the file, up to 10 MiB in any usual format, as the body or as the one file of a multipart form.

        Scope: `puzzles`.
      summary: Import a puzzle file
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/octet-stream:
            schema:
              type: string
              format: binary
  /api/v1/ops/insights:
    get:
      operationId: getInsights
      description: |-
        For up to 366 days. Workers keep the sums, which lag by seconds.

        Scope: `read`.
      summary: Read the daily sums of players and games
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Insights'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: from
        in: query
        required: false
        description: By default, that which makes 30 days.
        schema:
          format: date
          type: string
      - name: to
        in: query
        required: false
        description: The last day. Today in UTC by default.
        schema:
          format: date
          type: string
  /api/v1/ops/jobs:
    get:
      operationId: listJobs
      description: |-
        Newest first.

        Scope: `read`.
      summary: List the jobs
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: status
        in: query
        required: false
        schema:
          enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          type: string
    post:
      operationId: createJob
      description: |-
        The job is split over all workers, survives restarts and never delays play.

        Scope: `puzzles`.
      summary: Order puzzles
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewJob'
            example:
              level: 2
              count: 10
  /api/v1/ops/jobs/{id}:
    get:
      operationId: getJob
      description: 'Scope: `read`.'
      summary: Read a job
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    delete:
      operationId: cancelJob
      description: |-
        It stores nothing after this answer, and what it has stored stays. A job that has ended is left as it is.

        Scope: `puzzles`.
      summary: Cancel a job
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Job'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/jobs/{id}/puzzles:
    get:
      operationId: listJobPuzzles
      description: |-
        By id, so the list is whole only once the job has ended. Withdrawn puzzles are left out.

        Scope: `read`.
      summary: List what a job has stored
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/JobPuzzlePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/jobs/{id}/report:
    get:
      operationId: listJobReport
      description: |-
        Every duplicate and rejected entry, in file order.

        Scope: `read`.
      summary: List what an import did not store
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RemarkPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/packs:
    get:
      operationId: listManagedPacks
      description: |-
        Newest first.

        Scope: `read`.
      summary: List all packs
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedPackPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: status
        in: query
        required: false
        schema:
          enum:
          - pending
          - ready
          - failed
          type: string
    post:
      operationId: createPack
      description: |-
        Workers verify and grade its puzzles, or make them. A repeated request gets the pack as it is by then.

        Scope: `puzzles`.
      summary: Create a pack or an event
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedPack'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '409':
          $ref: '#/components/responses/IdReused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPack'
            example:
              title: Spring
              order:
                level: 2
                count: 10
  /api/v1/ops/packs/{id}:
    get:
      operationId: getManagedPack
      description: 'Scope: `read`.'
      summary: Read a pack with its puzzles
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedPack'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: changePack
      description: |-
        Its puzzles cannot be changed. Attempts that have ended stay as they were judged.

        Scope: `puzzles`.
      summary: Change a pack
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ManagedPack'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackChange'
            example:
              title: Summer
  /api/v1/ops/pool:
    get:
      operationId: listPool
      description: 'Scope: `read`.'
      summary: Read the pool's stock
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PoolPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
  /api/v1/ops/pool/{level}:
    put:
      operationId: setPoolTarget
      description: |-
        A target below the stock removes nothing.

        Scope: `puzzles`.
      summary: Set a level's target
      parameters:
      - in: path
        name: level
        schema:
          type: integer
        required: true
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PoolLevel'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PoolTarget'
            example:
              target: 1000
  /api/v1/ops/puzzles/{id}/withdraw:
    post:
      operationId: withdrawPuzzle
      description: |-
        It is never dealt, exported or imported again, and a daily one is replaced. Games that hold it go on.

        Scope: `puzzles`.
      summary: Withdraw a puzzle
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WithdrawnPuzzle'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/reports:
    get:
      operationId: listReports
      description: |-
        Oldest first.

        Scope: `read`.
      summary: List reports on players
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedReportPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: status
        in: query
        required: false
        schema:
          enum:
          - open
          - upheld
          - dismissed
          type: string
  /api/v1/ops/reports/{id}:
    patch:
      operationId: moderateReport
      description: |-
        The player stays as they are: rename, unrank or ban them by `PATCH /ops/users/{id}`.

        Scope: `moderate`.
      summary: Uphold, dismiss or reopen a report
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedReport'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportModeration'
            example:
              status: dismissed
  /api/v1/ops/rulesets/{name}:
    put:
      operationId: publishRuleset
      description: |-
        Makes a new version, unless nothing changes. Running games keep theirs.

        Scope: `configure`.
      summary: Publish a rule set
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`ruleset_locked`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/RulesetLockedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    ruleset_locked: '#/components/schemas/RulesetLockedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/RuleSetChanges'
            example:
              based_on: casual
              items:
                reveal: hint
    patch:
      operationId: offerRuleset
      description: |-
        Running games go on. Fields that are left out stay as they are.

        Scope: `configure`.
      summary: Offer or withdraw a rule set
      parameters:
      - in: path
        name: name
        schema:
          type: string
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/OfferChange'
            example:
              offered: true
  /api/v1/ops/users:
    get:
      operationId: listUsers
      description: 'Scope: `read`.'
      summary: Find users
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedUserPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: username
        in: query
        required: false
        description: A name or its beginning, in any case. An exact match comes first.
        schema:
          type: string
  /api/v1/ops/users/{id}:
    get:
      operationId: getUser
      description: |-
        As their own `GET /me`. Here, and for wallet, statistics and data, a merged guest's id works too.

        Scope: `read`.
      summary: Read a user
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/UserProfile'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: moderateUser
      description: |-
        Every leaderboard shows the change at once, and the opposite value undoes it.

        Scope: `moderate`.
      summary: Unrank, ban or rename a user
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedUser'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserModeration'
            example:
              ranked: false
    delete:
      operationId: eraseUser
      description: |-
        As their own `DELETE /me`, whether they are banned or not. There is no way back. A repeat answers 204.

        Scope: `moderate`.
      summary: Erase a user
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/data:
    get:
      operationId: listUserData
      description: |-
        By key.

        Scope: `read`.
      summary: List a user's data
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/data/{key}:
    get:
      operationId: getUserData
      description: 'Scope: `read`.'
      summary: Read a key of a user's data
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataEntry'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    put:
      operationId: putUserData
      description: |-
        The player can read every key, and write those that do not begin with `studio.`.

        Scope: `grant`.
      summary: Write a key of a user's data
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DataEntry'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/DataConflictOrTooManyKeys'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/DataChange'
            example:
              value:
                group: b
              version: 0
    delete:
      operationId: deleteUserData
      description: |-
        A repeat answers 204 too.

        Scope: `grant`.
      summary: Delete a key of a user's data
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: key
        schema:
          type: string
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/export:
    get:
      operationId: exportUser
      description: |-
        What their own `GET /me/export` holds, whether they are banned or not. The audit log notes it.

        Scope: `read`.
      summary: Export a user's data
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Export'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/games:
    get:
      operationId: listUserGames
      description: |-
        Newest first. A leaderboard names the user; this finds the game to strike.

        Scope: `read`.
      summary: List a user's games
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/ModeratedGamePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/grants:
    post:
      operationId: createGrant
      description: |-
        A repeated request answers 200, and changes nothing. The id of a merged guest reaches the account.

        Scope: `grant`.
      summary: Give or take items
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grant'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Grant'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/IdReused'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewGrant'
            example:
              id: 5b52806d-62ba-43a6-8b09-b5b93519fbfb
              item: hint
              amount: 3
              reason: Welcome
  /api/v1/ops/users/{id}/stats:
    get:
      operationId: getUserStats
      description: 'Scope: `read`.'
      summary: Read a user's statistics
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: variant
        in: query
        required: false
        description: '`classic` by default.'
        schema:
          maxLength: 20
          type: string
      - name: today
        in: query
        required: false
        description: The player's own date, by which the streak is judged.
        schema:
          format: date
          type: string
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Stats'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/wallet:
    get:
      operationId: getUserWallet
      description: 'Scope: `read`.'
      summary: Read a user's wallet
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Wallet'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/users/{id}/wallet/entries:
    get:
      operationId: listUserWalletEntries
      description: |-
        Newest first.

        Scope: `read`.
      summary: List a user's wallet entries
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WalletEntryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/webhooks:
    get:
      operationId: listWebhooks
      description: 'Scope: `read`.'
      summary: List the webhooks
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/WebhookPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
    post:
      operationId: createWebhook
      description: |-
        It gets the events that happen from now on. Its address must be public, unless the operator allows it.

        Scope: `configure`.
      summary: Add a webhook
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewWebhook'
            example:
              url: https://studio.example/ninefold
              events:
              - game.ended
  /api/v1/ops/webhooks/{id}:
    get:
      operationId: getWebhook
      description: 'Scope: `read`.'
      summary: Read a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    patch:
      operationId: updateWebhook
      description: |-
        While it is disabled, its events are stored as failed deliveries, which can be sent again.

        Scope: `configure`.
      summary: Change, disable or enable a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Webhook'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WebhookChange'
            example:
              enabled: false
    delete:
      operationId: deleteWebhook
      description: 'Scope: `configure`.'
      summary: Delete a webhook
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '204':
          description: No Content
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/webhooks/{id}/deliveries:
    get:
      operationId: listDeliveries
      description: |-
        Newest first, for 14 days.

        Scope: `read`.
      summary: List a webhook's deliveries
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: status
        in: query
        required: false
        schema:
          enum:
          - pending
          - delivered
          - failed
          type: string
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/DeliveryPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/webhooks/{id}/deliveries/{delivery_id}/redeliver:
    post:
      operationId: redeliver
      description: 'Scope: `configure`.'
      summary: Send a delivery again
      parameters:
      - in: path
        name: delivery_id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Redelivered'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/WebhookDisabled'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/webhooks/{id}/redeliver:
    post:
      operationId: redeliverFailed
      description: 'Scope: `configure`.'
      summary: Send all failed deliveries again
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Redelivered'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/WebhookDisabled'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/ops/webhooks/{id}/secret:
    post:
      operationId: rotateWebhookSecret
      description: |-
        For a day, deliveries are signed with the old one too.

        Scope: `configure`.
      summary: Give a webhook a new secret
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - ops
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/CreatedWebhook'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrForbidden'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`too_many_secrets`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/TooManySecretsProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    too_many_secrets: '#/components/schemas/TooManySecretsProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/packs:
    get:
      operationId: listPacks
      description: |-
        Newest first, with those that have closed or are yet to open. `variant` must name all of a pack's.

        A page has 5,000 puzzles at most, so it may have fewer packs than `limit`. Follow `next`.
      summary: List the packs and events
      tags:
      - packs
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/PackPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: puzzles
        in: query
        required: false
        description: With false, each pack's `puzzles` is empty.
        schema:
          type: boolean
  /api/v1/packs/{id}:
    get:
      operationId: getPack
      description: No givens are shown. Start a puzzle with `POST /games` and the
        mode `pack`.
      summary: Read a pack and your progress in it
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - packs
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Pack'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/packs/{id}/leaderboard:
    get:
      operationId: listPackLeaderboard
      description: 'The sums of each player''s counted attempts: score down, time
        up, earlier first. Ranks have no ties.'
      summary: List a pack's leaderboard
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - packs
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/packs/{id}/leaderboard/friends:
    get:
      operationId: listPackFriendsLeaderboard
      description: You and your friends, with ranks from 1.
      summary: List a pack's leaderboard of friends
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - packs
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/LeaderboardPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/packs/{id}/leaderboard/me:
    get:
      operationId: getOwnPackRank
      summary: Read your rank in a pack
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - packs
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnRank'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/puzzles:
    post:
      operationId: createPuzzle
      description: A worker verifies and grades it. Once it is `ready`, anyone may
        play it by id. It never joins the pool.
      summary: Hand in a puzzle of your own
      tags:
      - puzzles
      security:
      - bearerAuth: []
      responses:
        '202':
          description: Accepted
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnPuzzle'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '409':
          description: '`puzzle_in_play`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/PuzzleInPlayProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    puzzle_in_play: '#/components/schemas/PuzzleInPlayProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewPuzzle'
            example:
              givens: '530070000600195000098000060800060003400803001700020006060000280000419005000080079'
  /api/v1/puzzles/{id}:
    get:
      operationId: getPuzzle
      description: Anyone with the id may read it. The solution is never shown.
      summary: Read a handed-in puzzle
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - puzzles
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/OwnPuzzle'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/reports:
    post:
      operationId: createReport
      description: While your report on this player is open, another changes nothing
        and answers 200 with it.
      summary: Report a player
      tags:
      - reports
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Report'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewReport'
            example:
              user_id: 00000000-0000-0000-0000-000000000000
              reason: cheating
              text: Solved level 8 in 20 seconds.
  /api/v1/rules:
    get:
      operationId: getRules
      description: A game keeps the `rules_version` with which it began, and every
        version stays readable.
      summary: Read the prices, points and limits
      tags:
      - rules
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBook'
              example:
                ruleset: classic
                rules_version: 1
                points_per_level: 2000
                prices:
                  correction: 100
                  collision: 50
                  mistake: 0
                  undo: null
                  tip: 250
                  variants: 500
                  coach: 400
                  reveal: null
                  revive: null
                items: {}
                free: {}
                revives: 1
                offered: true
                default: true
                show_mistakes: false
                lives: null
                collision_blocks: true
                lose_at_zero: true
                offline_apart: true
                levels:
                - level: 1
                  points: 2000
                - level: 2
                  points: 4000
                - level: 3
                  points: 6000
                - level: 4
                  points: 8000
                - level: 5
                  points: 10000
                speed_bonus:
                  needs_points: 30000
                  dividend: 18000000
                  offset_seconds: 1800
                limits:
                  moves_per_batch: 500
                  moves_per_game: 20000
                  running_games: 500
                  unstarted_games: 250
                  running_tables: 100
                  body_bytes: 262144
                  min_ms_per_cell: 0
                  undo_steps: 1000
        '304':
          description: Not Modified
        '400':
          $ref: '#/components/responses/Invalid'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
      parameters:
      - name: ruleset
        in: query
        required: false
        description: The current version of this set, or else of the default one.
        schema:
          pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
          type: string
      - name: version
        in: query
        required: false
        description: A game's `rules_version`.
        schema:
          maximum: 2147483648
          minimum: 1
          type: integer
  /api/v1/rulesets:
    get:
      operationId: listRulesets
      description: The current version of each that is offered, on one page.
      summary: List the rule sets
      tags:
      - rulesets
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/RuleBookPage'
        '304':
          description: Not Modified
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/tables:
    get:
      operationId: listTables
      description: The tables at which you sit or have played, newest first.
      summary: List your tables
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: game
        in: query
        required: false
        schema:
          enum:
          - sudoku
          - dominoes
          type: string
      - name: status
        in: query
        required: false
        schema:
          enum:
          - waiting
          - playing
          - ended
          type: string
    post:
      operationId: createTable
      description: You take seat 0, as its host. Answers 200 with the existing table
        when the request is repeated.
      summary: Make a table
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
              example:
                id: 9b0e7ec2-3780-4f75-a438-5424c3feb679
                code: AKKM6W4R
                game: sudoku
                variant: classic
                level: 2
                ruleset: classic
                rules_version: 1
                options:
                  public: false
                  grace_seconds: 300
                  turn_seconds: 120
                  enclosure: true
                  computer_speed: 1
                status: waiting
                end_reason: null
                decided_by: null
                version: 1
                host_seat: 0
                my_seat: 0
                my_game_id: null
                created_at: '2026-12-31T03:23:31.896300Z'
                started_at: null
                ended_at: null
                deadline_at: null
                rematch_id: null
                matched: false
                moved_to: null
                events_url: http://127.0.0.1:8000/api/v1/tables/9b0e7ec2-3780-4f75-a438-5424c3feb679/events?key=8515cb9f67f84f378189a238cc2f5384.1798691400.27bd39885c3a0054664156d355f6e757
                seats:
                - seat: 0
                  user:
                    id: f4119880-02fd-4189-afed-05b4d82f2f68
                    username: ninth-7d5e
                  computer: null
                  left: false
                  present: true
                  filled: null
                  right_digits: null
                  points: null
                  end_reason: null
                  elapsed_ms: null
                  place: null
                  silent_turns: 0
                  rating: null
                  rating_change: null
                - seat: 1
                  user: null
                  computer: null
                  left: false
                  present: false
                  filled: null
                  right_digits: null
                  points: null
                  end_reason: null
                  elapsed_ms: null
                  place: null
                  silent_turns: 0
                  rating: null
                  rating_change: null
                state: null
                choices: null
                stalemate_turns: null
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '409':
          description: '`id_reused`, `too_many_tables`, `not_enough_items`, `ruleset_not_offered`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/IdReusedProblem'
                - $ref: '#/components/schemas/TooManyTablesProblem'
                - $ref: '#/components/schemas/NotEnoughItemsProblem'
                - $ref: '#/components/schemas/RulesetNotOfferedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    id_reused: '#/components/schemas/IdReusedProblem'
                    too_many_tables: '#/components/schemas/TooManyTablesProblem'
                    not_enough_items: '#/components/schemas/NotEnoughItemsProblem'
                    ruleset_not_offered: '#/components/schemas/RulesetNotOfferedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTable'
            example:
              game: dominoes
              seats: 4
  /api/v1/tables/{id}:
    get:
      operationId: getTable
      summary: Read a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{id}/actions:
    get:
      operationId: listActions
      description: Every domino action that was applied, oldest first. A race has
        none.
      summary: List a table's log
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: after
        in: query
        required: false
        description: Only entries with a higher `seq`.
        schema:
          maximum: 9007199254740991
          minimum: 0
          type: integer
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TableActionPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: sendAction
      description: |-
        An action whose id is in the log is never applied again, so it is always safe to send it again.

        A refused action changes nothing and is not logged.
      summary: Take a domino action
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`wrong_game`, `id_reused`, `version_conflict`, `table_not_started`,
            `game_over`, `already_resigned`, `not_your_turn`, `wrong_phase`, `stone_required`,
            `stone_not_in_hand`, `do_rule`, `stone_not_playable`, `cells_not_adjacent`,
            `cell_occupied`, `stone_not_moved`, `sudoku_rule`, `must_place_stone`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/WrongGameProblem'
                - $ref: '#/components/schemas/IdReusedProblem'
                - $ref: '#/components/schemas/TableVersionConflictProblem'
                - $ref: '#/components/schemas/TableNotStartedProblem'
                - $ref: '#/components/schemas/GameOverProblem'
                - $ref: '#/components/schemas/AlreadyResignedProblem'
                - $ref: '#/components/schemas/NotYourTurnProblem'
                - $ref: '#/components/schemas/WrongPhaseProblem'
                - $ref: '#/components/schemas/StoneRequiredProblem'
                - $ref: '#/components/schemas/StoneNotInHandProblem'
                - $ref: '#/components/schemas/DoRuleProblem'
                - $ref: '#/components/schemas/StoneNotPlayableProblem'
                - $ref: '#/components/schemas/CellsNotAdjacentProblem'
                - $ref: '#/components/schemas/CellOccupiedProblem'
                - $ref: '#/components/schemas/StoneNotMovedProblem'
                - $ref: '#/components/schemas/SudokuRuleProblem'
                - $ref: '#/components/schemas/MustPlaceStoneProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    wrong_game: '#/components/schemas/WrongGameProblem'
                    id_reused: '#/components/schemas/IdReusedProblem'
                    version_conflict: '#/components/schemas/TableVersionConflictProblem'
                    table_not_started: '#/components/schemas/TableNotStartedProblem'
                    game_over: '#/components/schemas/GameOverProblem'
                    already_resigned: '#/components/schemas/AlreadyResignedProblem'
                    not_your_turn: '#/components/schemas/NotYourTurnProblem'
                    wrong_phase: '#/components/schemas/WrongPhaseProblem'
                    stone_required: '#/components/schemas/StoneRequiredProblem'
                    stone_not_in_hand: '#/components/schemas/StoneNotInHandProblem'
                    do_rule: '#/components/schemas/DoRuleProblem'
                    stone_not_playable: '#/components/schemas/StoneNotPlayableProblem'
                    cells_not_adjacent: '#/components/schemas/CellsNotAdjacentProblem'
                    cell_occupied: '#/components/schemas/CellOccupiedProblem'
                    stone_not_moved: '#/components/schemas/StoneNotMovedProblem'
                    sudoku_rule: '#/components/schemas/SudokuRuleProblem'
                    must_place_stone: '#/components/schemas/MustPlaceStoneProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewTableAction'
            example:
              id: 03b0f44c-e126-44cd-af89-78a7a9d0acbf
              action:
                type: resign
  /api/v1/tables/{id}/computers:
    post:
      operationId: addComputer
      description: For the host. The computer takes the first free seat.
      summary: Seat a computer
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrNotHost'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/TableFullOrTableStarted'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewComputer'
            example:
              strength: easy
  /api/v1/tables/{id}/events:
    get:
      operationId: streamTable
      description: |-
        Server-sent events. Each one's data is the whole `Table`, and its id the version.

        After the end it closes once there is a rematch, or five minutes later.
      summary: Follow a table live
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - eventsKey: []
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            text/event-stream:
              schema:
                type: string
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimitedOrTooManyStreams'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{id}/invitations:
    get:
      operationId: listTableInvitations
      description: Those that have been neither taken up nor declined, newest first.
      summary: List a table's invitations
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/InvitationPage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
    post:
      operationId: inviteFriend
      description: For anyone at a waiting table. It keeps no seat free. Answers 200
        if that friend is invited already.
      summary: Invite a friend to a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Invitation'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          description: '`account_banned`, `not_friends`, `not_host`, `removed_from_table`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/AccountBannedProblem'
                - $ref: '#/components/schemas/NotFriendsProblem'
                - $ref: '#/components/schemas/NotHostProblem'
                - $ref: '#/components/schemas/RemovedFromTableProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    account_banned: '#/components/schemas/AccountBannedProblem'
                    not_friends: '#/components/schemas/NotFriendsProblem'
                    not_host: '#/components/schemas/NotHostProblem'
                    removed_from_table: '#/components/schemas/RemovedFromTableProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          $ref: '#/components/responses/TableFullOrTableStarted'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewInvitation'
            example:
              user_id: 00000000-0000-0000-0000-000000000000
  /api/v1/tables/{id}/leave:
    post:
      operationId: leaveTable
      description: Frees your seat at a waiting table. In play you give up or resign,
        and may still read the table.
      summary: Leave a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '404':
          $ref: '#/components/responses/NotFound'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{id}/rematch:
    post:
      operationId: rematchTable
      description: |-
        Answers with the new table, which the ended one names in `rematch_id`. Who asks later gets the same, as 200.

        It reserves the seat of everyone who has not left. A seat is `present` once its player has asked too, or has
        read or followed the new table. While the host's is not, the others may arrange and start the table.
        If it closes before its start, `rematch_id` is null again. A rematch is never rated.
      summary: Ask for a rematch
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrRemovedFromTable'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`table_not_ended`, `too_many_tables`, `table_full`, `table_started`,
            `not_enough_items`, `ruleset_not_offered`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/TableNotEndedProblem'
                - $ref: '#/components/schemas/TooManyTablesProblem'
                - $ref: '#/components/schemas/TableFullProblem'
                - $ref: '#/components/schemas/TableStartedProblem'
                - $ref: '#/components/schemas/NotEnoughItemsProblem'
                - $ref: '#/components/schemas/RulesetNotOfferedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    table_not_ended: '#/components/schemas/TableNotEndedProblem'
                    too_many_tables: '#/components/schemas/TooManyTablesProblem'
                    table_full: '#/components/schemas/TableFullProblem'
                    table_started: '#/components/schemas/TableStartedProblem'
                    not_enough_items: '#/components/schemas/NotEnoughItemsProblem'
                    ruleset_not_offered: '#/components/schemas/RulesetNotOfferedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{id}/seats/{seat}:
    delete:
      operationId: freeSeat
      description: |-
        For the host, while the table waits. Its player cannot join again until the host invites them.

        A free seat stays as it is.
      summary: Free a seat
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      - in: path
        name: seat
        schema:
          type: integer
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrNotHost'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`table_started`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/TableStartedProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    table_started: '#/components/schemas/TableStartedProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
  /api/v1/tables/{id}/start:
    post:
      operationId: startTable
      description: For the host. Seats that are not `present` are dropped and the
        rest renumbered, so read `my_seat` again.
      summary: Start a table
      parameters:
      - in: path
        name: id
        schema:
          type: string
          format: uuid
        required: true
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrNotHost'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`not_enough_players`, `table_started`, `not_enough_items`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/NotEnoughPlayersProblem'
                - $ref: '#/components/schemas/TableStartedProblem'
                - $ref: '#/components/schemas/NotEnoughItemsProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    not_enough_players: '#/components/schemas/NotEnoughPlayersProblem'
                    table_started: '#/components/schemas/TableStartedProblem'
                    not_enough_items: '#/components/schemas/NotEnoughItemsProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/UnavailableOrPoolEmpty'
  /api/v1/tables/join:
    post:
      operationId: joinTable
      description: You take the first free seat. If you sit there already, nothing
        changes.
      summary: Join a table by its code
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
              example:
                id: 9b0e7ec2-3780-4f75-a438-5424c3feb679
                code: AKKM6W4R
                game: sudoku
                variant: classic
                level: 2
                ruleset: classic
                rules_version: 1
                options:
                  public: false
                  grace_seconds: 300
                  turn_seconds: 120
                  enclosure: true
                  computer_speed: 1
                status: waiting
                end_reason: null
                decided_by: null
                version: 2
                host_seat: 0
                my_seat: 1
                my_game_id: null
                created_at: '2026-12-31T03:23:31.896300Z'
                started_at: null
                ended_at: null
                deadline_at: null
                rematch_id: null
                matched: false
                moved_to: null
                events_url: http://127.0.0.1:8000/api/v1/tables/9b0e7ec2-3780-4f75-a438-5424c3feb679/events?key=cbd40f82a0c54436909659729fe79731.1798691400.f0b7e34502fce8d738d89300ab55decf
                seats:
                - seat: 0
                  user:
                    id: f4119880-02fd-4189-afed-05b4d82f2f68
                    username: ninth-7d5e
                  computer: null
                  left: false
                  present: true
                  filled: null
                  right_digits: null
                  points: null
                  end_reason: null
                  elapsed_ms: null
                  place: null
                  silent_turns: 0
                  rating: null
                  rating_change: null
                - seat: 1
                  user:
                    id: cbf0cc03-a4e5-4f0f-9b17-598ad624e748
                    username: Guest-Z7NMYFAQ
                  computer: null
                  left: false
                  present: true
                  filled: null
                  right_digits: null
                  points: null
                  end_reason: null
                  elapsed_ms: null
                  place: null
                  silent_turns: 0
                  rating: null
                  rating_change: null
                state: null
                choices: null
                stalemate_turns: null
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBannedOrRemovedFromTable'
        '404':
          $ref: '#/components/responses/NotFound'
        '409':
          description: '`table_full`, `table_started`, `too_many_tables`, `variant_not_accepted`,
            `not_enough_items`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/TableFullProblem'
                - $ref: '#/components/schemas/TableStartedProblem'
                - $ref: '#/components/schemas/TooManyTablesProblem'
                - $ref: '#/components/schemas/VariantNotAcceptedProblem'
                - $ref: '#/components/schemas/NotEnoughItemsProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    table_full: '#/components/schemas/TableFullProblem'
                    table_started: '#/components/schemas/TableStartedProblem'
                    too_many_tables: '#/components/schemas/TooManyTablesProblem'
                    variant_not_accepted: '#/components/schemas/VariantNotAcceptedProblem'
                    not_enough_items: '#/components/schemas/NotEnoughItemsProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableCode'
            example:
              code: THE TABLE'S CODE
  /api/v1/tables/match:
    post:
      operationId: matchTable
      description: |-
        A table for two, which starts by itself. Answers 200 to a repeat, and if you wait for this game already.

        While it waits, follow its stream or read it every few seconds: after ten silent seconds the search ends. If
        you are paired with someone at another table, yours ends, and `moved_to` names that one. To stop waiting, leave.
        The game is rated once each of you has read the running table or their game, or has played.
      summary: Play someone now
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '201':
          description: Created
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/Table'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '409':
          description: '`id_reused`, `too_many_tables`'
          content:
            application/problem+json:
              schema:
                allOf:
                - $ref: '#/components/schemas/Problem'
                oneOf:
                - $ref: '#/components/schemas/IdReusedProblem'
                - $ref: '#/components/schemas/TooManyTablesProblem'
                - $ref: '#/components/schemas/UnknownProblem'
                discriminator:
                  propertyName: code
                  mapping:
                    id_reused: '#/components/schemas/IdReusedProblem'
                    too_many_tables: '#/components/schemas/TooManyTablesProblem'
                    unlisted: '#/components/schemas/UnknownProblem'
        '413':
          $ref: '#/components/responses/TooLarge'
        '415':
          $ref: '#/components/responses/UnsupportedMediaType'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/NewMatch'
            example:
              id: cbc47b3c-c559-4d33-ae38-072add40acf8
              game: sudoku
              level: 1
  /api/v1/tables/open:
    get:
      operationId: listOpenTables
      description: Waiting tables made with `options.public` that have a free seat,
        newest first. Join one by its `code`.
      summary: List the tables that anyone may join
      tags:
      - tables
      security:
      - bearerAuth: []
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TablePage'
        '400':
          $ref: '#/components/responses/Invalid'
        '401':
          $ref: '#/components/responses/NotAuthenticated'
        '403':
          $ref: '#/components/responses/AccountBanned'
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      parameters:
      - name: variant
        in: query
        required: false
        description: The variants that the app can draw, as in `killer,6x6,custom`,
          or `all`. `classic` by default.
        schema:
          maxLength: 200
          type: string
      - name: cursor
        in: query
        required: false
        description: From a `next` or `previous` URL.
        schema:
          type: string
      - name: limit
        in: query
        required: false
        description: 'The most results to return: 50 by default, and never more than
          100.'
        schema:
          minimum: 1
          type: integer
      - name: game
        in: query
        required: false
        schema:
          enum:
          - sudoku
          - dominoes
          type: string
  /api/v1/techniques:
    get:
      operationId: listTechniques
      description: The easiest first, on one page, in the language of `Accept-Language`.
      summary: List the solving techniques
      tags:
      - techniques
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/TechniquePage'
        '304':
          description: Not Modified
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
  /api/v1/variants:
    get:
      operationId: listVariants
      description: On one page, in the language of `Accept-Language`.
      summary: List the kinds of Sudoku
      tags:
      - variants
      responses:
        '200':
          description: OK
          content:
            application/json:
              schema:
                $ref: '#/components/schemas/VariantPage'
        '304':
          description: Not Modified
        '429':
          $ref: '#/components/responses/RateLimited'
        '503':
          $ref: '#/components/responses/Unavailable'
      security: []
components:
  schemas:
    AccountBannedProblem:
      type: object
      description: This account is banned.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 403
          maximum: 403
        code:
          type: string
          const: account_banned
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Allowance:
      properties:
        count:
          maximum: 1000
          minimum: 1
          type: integer
        per:
          enum:
          - game
          - day
          type: string
      required:
      - count
      - per
      title: Allowance
      type: object
    Allowances:
      description: How many of each use take no item. One that is left out has none.
      properties:
        tip:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
        variants:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
        coach:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
        reveal:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
        revive:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
        game:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
        archive:
          anyOf:
          - $ref: '#/components/schemas/Allowance'
          - type: 'null'
      title: Allowances
      type: object
    AlreadyRegisteredProblem:
      type: object
      description: This token belongs to an account already. Register without a token
        to make another.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: already_registered
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    AlreadyResignedProblem:
      type: object
      description: You have resigned.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: already_resigned
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    AnyMove:
      type: object
      description: The fields of every `type`. Each uses only some.
      properties:
        id:
          format: uuid
          type: string
          description: Made by the client, and unique within the game.
        level:
          maximum: 8
          minimum: 1
          type: integer
          description: The level that the client believes it is on.
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          type: string
          enum:
          - place
          - cycle
          - erase
          - note
          - joker
          - pause
          - resume
          - give_up
          - undo
          - redo
          - fill_notes
          - restart
        cell:
          anyOf:
          - maximum: 255
            minimum: 0
            type: integer
          - type: 'null'
        digit:
          maximum: 16
          minimum: 1
          type: integer
        clear_notes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Also remove this digit's notes from the cells that it sees,
            as one step. It needs a rule set with `undo`.
        'on':
          anyOf:
          - type: boolean
          - type: 'null'
          description: Without it, the mark is toggled.
        joker:
          enum:
          - tip
          - variants
          - coach
          - reveal
          - revive
          type: string
        undoes:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: |-
            The move that the player means: the last of `board.history_ids`, or the nil UUID if that is empty. If another
            step is the last by then, this is refused as `history_changed`.
      required:
      - id
      - level
      - type
    AnyObject:
      type: object
      description: An object, as it was sent.
    AuditChange:
      properties:
        field:
          type: string
        old:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: 'null'
        new:
          anyOf:
          - type: boolean
          - type: integer
          - type: string
          - type: 'null'
      required:
      - field
      - old
      - new
      title: AuditChange
      type: object
    AuditEntry:
      description: '`actor` is the staff user''s name at the time. For a command it
        is the system''s user, and `actor_id` is null.'
      properties:
        id:
          type: string
        at:
          format: date-time
          type: string
        via:
          type: string
          x-extensible-enum:
          - api
          - admin
          - command
          description: 'So far: `api`, `admin`, `command`.'
        actor_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        actor:
          type: string
        action:
          type: string
        target:
          type: string
        changes:
          items:
            $ref: '#/components/schemas/AuditChange'
          type: array
      required:
      - id
      - at
      - via
      - actor_id
      - actor
      - action
      - target
      - changes
      title: AuditEntry
      type: object
    AuditPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/AuditEntry'
          type: array
      required:
      - next
      - previous
      - results
      title: AuditPage
      type: object
    BadPuzzle:
      description: Why a pack could not take one of its puzzles. `index` counts from
        0.
      properties:
        index:
          type: integer
        reason:
          type: string
          x-extensible-enum:
          - no_solution
          - multiple_solutions
          - too_hard
          - too_complex
          - other_solution
          - unreadable
          - full_grid
          - withdrawn
          - duplicate
          - custom
          description: 'So far: `no_solution`, `multiple_solutions`, `too_hard`, `too_complex`,
            `other_solution`, `unreadable`, `full_grid`, `withdrawn`, `duplicate`,
            `custom`.'
        detail:
          type: string
      required:
      - index
      - reason
      - detail
      title: BadPuzzle
      type: object
    Board:
      description: |-
        The level in play. A grid has a sign a cell, row by row, with `0` for empty. `digits` includes the givens.

        `notes` and `candidates` map a cell, from 0, to its digits. Notes under a digit stay listed: do not draw them.
        `mistakes` are the cells with a wrong digit, or null if the rule set does not show them. `history` is what `undo`
        can take back, oldest first, in four characters a change: `w`, the cell in two digits and the sign that was there
        before; or `n`, the cell and the note that was toggled. From cell 100 on, its tens are `A`, `B` and so on.
        A change that begins with `W` or `N` belongs to the step before it. `future` is what `redo` can repeat, the next
        step last. `revealed` are the cells that `reveal` has filled, and `revives` how often that joker is still on offer.
        `history_ids` are the ids of the moves that made its last steps, up to 32 and oldest first, while the game runs:
        send the last as an undo's `undoes`.
      properties:
        layout:
          $ref: '#/components/schemas/Layout'
        puzzle_id:
          type: string
        givens:
          type: string
        digits:
          type: string
        notes:
          additionalProperties:
            items:
              type: integer
            type: array
          type: object
        collisions:
          items:
            type: integer
          type: array
        points:
          type: integer
        tip:
          anyOf:
          - $ref: '#/components/schemas/Tip'
          - type: 'null'
        candidates:
          anyOf:
          - additionalProperties:
              items:
                type: integer
              type: array
            type: object
          - type: 'null'
        coach:
          anyOf:
          - $ref: '#/components/schemas/Coach'
          - type: 'null'
        mistakes:
          anyOf:
          - items:
              type: integer
            type: array
          - type: 'null'
        lives:
          anyOf:
          - type: integer
          - type: 'null'
        history:
          type: string
        history_ids:
          items:
            type: string
          type: array
        future:
          type: string
        revealed:
          items:
            type: integer
          type: array
        revives:
          type: integer
      required:
      - layout
      - puzzle_id
      - givens
      - digits
      - notes
      - collisions
      - points
      - tip
      - candidates
      - coach
      - mistakes
      - lives
      - history
      - history_ids
      - future
      - revealed
      - revives
      title: Board
      type: object
    Calendar:
      description: |-
        A daily game can be started for any date from `first_date` to `last_date`, whichever month was asked for.

        The dates from `first_open_date` to `last_open_date` are today somewhere. Later ones need `offline: true`.
      properties:
        first_date:
          format: date
          type: string
        last_date:
          format: date
          type: string
        first_open_date:
          format: date
          type: string
        last_open_date:
          format: date
          type: string
        attempts:
          items:
            $ref: '#/components/schemas/DailyAttempt'
          type: array
      required:
      - first_date
      - last_date
      - first_open_date
      - last_open_date
      - attempts
      title: Calendar
      type: object
    CellGivenProblem:
      type: object
      description: This cell is a given.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: cell_given
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    CellOccupiedProblem:
      type: object
      description: One of the cells holds a tile or another stone.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: cell_occupied
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    CellsNotAdjacentProblem:
      type: object
      description: A stone covers two cells that share an edge.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: cells_not_adjacent
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Coach:
      description: Either `wrong_cell`, or the next `cell` and `digit` with the `steps`
        that lead there.
      properties:
        wrong_cell:
          anyOf:
          - type: integer
          - type: 'null'
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        digit:
          anyOf:
          - type: integer
          - type: 'null'
        steps:
          anyOf:
          - items:
              $ref: '#/components/schemas/Step'
            type: array
          - type: 'null'
      required:
      - wrong_cell
      - cell
      - digit
      - steps
      title: Coach
      type: object
    CollisionUnresolvedProblem:
      type: object
      description: Resolve the collision first.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: collision_unresolved
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Constraint:
      description: A rule beside rows, columns and regions. docs/variants.md says
        what each `type` means.
      properties:
        type:
          type: string
        cells:
          items:
            type: integer
          type: array
        sum:
          type: integer
      required:
      - type
      title: Constraint
      type: object
    Contact:
      description: A friend or a blocked player, and since when.
      properties:
        user:
          $ref: '#/components/schemas/Player'
        created_at:
          format: date-time
          type: string
      required:
      - user
      - created_at
      title: Contact
      type: object
    ContactPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Contact'
          type: array
      required:
      - next
      - previous
      - results
      title: ContactPage
      type: object
    Cost:
      description: A move that took points. `charges` names the prices that it paid,
        as `/rules` has them.
      properties:
        id:
          format: uuid
          type: string
        seq:
          type: integer
        status:
          type: string
          x-extensible-enum:
          - applied
          - refused
          description: 'So far: `applied`, `refused`.'
        code:
          anyOf:
          - type: string
            x-extensible-enum:
            - game_over
            - pause_not_allowed
            - wrong_level
            - cell_given
            - collision_unresolved
            - cell_empty
            - cell_filled
            - joker_not_available
            - not_enough_points
            - not_enough_items
            - undo_not_available
            - nothing_to_undo
            - history_changed
            - nothing_to_redo
            - no_lives
            - id_reused
            description: 'So far: `game_over`, `pause_not_allowed`, `wrong_level`,
              `cell_given`, `collision_unresolved`, `cell_empty`, `cell_filled`, `joker_not_available`,
              `not_enough_points`, `not_enough_items`, `undo_not_available`, `nothing_to_undo`,
              `history_changed`, `nothing_to_redo`, `no_lives`, `id_reused`.'
          - type: 'null'
        cost:
          type: integer
        type:
          type: string
          x-extensible-enum:
          - place
          - cycle
          - erase
          - note
          - joker
          - pause
          - resume
          - give_up
          - time_out
          - undo
          - redo
          - fill_notes
          - restart
          description: 'So far: `place`, `cycle`, `erase`, `note`, `joker`, `pause`,
            `resume`, `give_up`, `time_out`, `undo`, `redo`, `fill_notes`, `restart`.'
        level:
          type: integer
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        digit:
          anyOf:
          - type: integer
          - type: 'null'
        'on':
          anyOf:
          - type: boolean
          - type: 'null'
        clear_notes:
          type: boolean
        joker:
          anyOf:
          - type: string
            x-extensible-enum:
            - tip
            - variants
            - coach
            - reveal
            - revive
            description: 'So far: `tip`, `variants`, `coach`, `reveal`, `revive`.'
          - type: 'null'
        elapsed_ms:
          type: integer
        charges:
          items:
            type: string
          type: array
      required:
      - id
      - seq
      - status
      - code
      - cost
      - type
      - level
      - cell
      - digit
      - 'on'
      - clear_notes
      - joker
      - elapsed_ms
      - charges
      title: Cost
      type: object
    CreatedWebhook:
      description: '`secret` signs its deliveries, and cannot be read again.'
      properties:
        id:
          format: uuid
          type: string
        url:
          type: string
        events:
          items:
            type: string
          type: array
        enabled:
          type: boolean
        disabled_reason:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        delivered_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        secret:
          type: string
      required:
      - id
      - url
      - events
      - enabled
      - disabled_reason
      - created_at
      - delivered_at
      - secret
      title: CreatedWebhook
      type: object
    Credentials:
      properties:
        username:
          description: 2 to 40 characters, unique whatever their case.
          maxLength: 200
          type: string
        password:
          maxLength: 256
          type: string
        device_key:
          anyOf:
          - description: A random secret that the device keeps. Once it has signed
              in, others' guesses cannot lock it out.
            maxLength: 200
            minLength: 16
            type: string
          - type: 'null'
      required:
      - username
      - password
      title: Credentials
      type: object
    CycleMove:
      description: Write the next digit into a filled cell, 1 after the highest.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: cycle
          type: string
        cell:
          maximum: 255
          minimum: 0
          type: integer
      required:
      - id
      - level
      - type
      - cell
      title: CycleMove
      type: object
    DailyAttempt:
      description: |-
        One that is `late` began after its date was over everywhere, and does not count for the streak.

        A `repair` does, and is listed after the attempt that it follows.
      properties:
        date:
          format: date
          type: string
        level:
          type: integer
        game_id:
          format: uuid
          type: string
        solved:
          type: boolean
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - out_of_points
            - gave_up
            - timed_out
            - out_of_lives
            description: 'So far: `completed`, `out_of_points`, `gave_up`, `timed_out`,
              `out_of_lives`.'
          - type: 'null'
        late:
          type: boolean
        repair:
          type: boolean
      required:
      - date
      - level
      - game_id
      - solved
      - end_reason
      - late
      - repair
      title: DailyAttempt
      type: object
    DailyStreak:
      description: |-
        Dates in a row with a solved daily puzzle. One begun after its date was over counts only as a repair.

        A streak is current until its next date is over: by `today` if that is given, or else everywhere on Earth. A date
        that was solved ahead joins `current` when it comes.
      properties:
        current:
          type: integer
        longest:
          type: integer
        last_date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
      required:
      - current
      - longest
      - last_date
      title: DailyStreak
      type: object
    DataChange:
      properties:
        value:
          description: Any JSON, up to 16 KiB.
        version:
          description: The version that this replaces, or 0 for a new key.
          maximum: 9007199254740991
          minimum: 0
          type: integer
      required:
      - value
      - version
      title: DataChange
      type: object
    DataConflictProblem:
      type: object
      description: The key has another `version`, which is 0 if it does not exist.
        Read it, and write again.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: version_conflict
        detail:
          type: string
        version:
          type: integer
      required:
      - type
      - title
      - status
      - code
      - detail
      - version
    DataEntry:
      properties:
        key:
          type: string
        value: {}
        version:
          type: integer
        updated_at:
          format: date-time
          type: string
      required:
      - key
      - value
      - version
      - updated_at
      title: DataEntry
      type: object
    DataPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/DataEntry'
          type: array
      required:
      - next
      - previous
      - results
      title: DataPage
      type: object
    DayInsight:
      description: |-
        A day in UTC. `active` players have joined, or played Sudoku. `started` and `completed` count games.

        `retention_7` is the share, 0 to 1, of the `new` players who were active on the seventh day after. It is null
        without new players, and before that day.
      properties:
        date:
          format: date
          type: string
        active:
          type: integer
        new:
          type: integer
        started:
          type: integer
        completed:
          type: integer
        retention_1:
          anyOf:
          - type: number
          - type: 'null'
        retention_7:
          anyOf:
          - type: number
          - type: 'null'
        retention_30:
          anyOf:
          - type: number
          - type: 'null'
      required:
      - date
      - active
      - new
      - started
      - completed
      - retention_1
      - retention_7
      - retention_30
      title: DayInsight
      type: object
    DeletedGame:
      description: A stocked game that the player discarded.
      properties:
        id:
          format: uuid
          type: string
        deleted_at:
          format: date-time
          type: string
      required:
      - id
      - deleted_at
      title: DeletedGame
      type: object
    Delivery:
      description: One event for one webhook. `id` is its `webhook-id`, and `body`
        the text that is sent.
      properties:
        id:
          format: uuid
          type: string
        type:
          type: string
        status:
          type: string
          x-extensible-enum:
          - pending
          - delivered
          - failed
          description: 'So far: `pending`, `delivered`, `failed`.'
        body:
          type: string
        attempts:
          type: integer
        last_status:
          anyOf:
          - type: integer
          - type: 'null'
        last_error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        attempted_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        next_attempt_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - id
      - type
      - status
      - body
      - attempts
      - last_status
      - last_error
      - created_at
      - attempted_at
      - next_attempt_at
      title: Delivery
      type: object
    DeliveryPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Delivery'
          type: array
      required:
      - next
      - previous
      - results
      title: DeliveryPage
      type: object
    Device:
      description: One token. `name` is the User-Agent that signed in, and `last_used_at`
        may lag by an hour.
      properties:
        id:
          format: uuid
          type: string
        name:
          type: string
        current:
          type: boolean
        created_at:
          format: date-time
          type: string
        last_used_at:
          format: date-time
          type: string
      required:
      - id
      - name
      - current
      - created_at
      - last_used_at
      title: Device
      type: object
    DevicePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Device'
          type: array
      required:
      - next
      - previous
      - results
      title: DevicePage
      type: object
    DoRuleProblem:
      type: object
      description: The named stone must share a number with the marked one.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: do_rule
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    DominoChoices:
      description: Everything that the seat in turn may do, apart from resigning.
      properties:
        nameable:
          description: The stones that may be named for the roll.
          items:
            description: 'A stone: `[low, high]`.'
            items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        may_roll_without_stone:
          type: boolean
        may_end_roll:
          type: boolean
        placements:
          items:
            $ref: '#/components/schemas/DominoPlacements'
          type: array
      required:
      - nameable
      - may_roll_without_stone
      - may_end_roll
      - placements
      title: DominoChoices
      type: object
    DominoEndRoll:
      description: Leave the rest of the roll unplayed.
      properties:
        type:
          const: end_roll
          type: string
      required:
      - type
      title: DominoEndRoll
      type: object
    DominoLaidStone:
      description: A stone on the board.
      properties:
        stone:
          description: 'A stone: `[low, high]`.'
          items:
            maximum: 9
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        cells:
          description: The low number's cell, then the high number's.
          items:
            maximum: 80
            minimum: 0
            type: integer
          maxItems: 2
          minItems: 2
          type: array
      required:
      - stone
      - cells
      title: DominoLaidStone
      type: object
    DominoPlace:
      description: Place a stone from the hand, or move one that lies on the board.
      properties:
        type:
          const: place
          type: string
        stone:
          description: 'A stone: `[low, high]`.'
          items:
            maximum: 9
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        cells:
          description: The low number's cell, then the high number's.
          items:
            maximum: 80
            minimum: 0
            type: integer
          maxItems: 2
          minItems: 2
          type: array
      required:
      - type
      - stone
      - cells
      title: DominoPlace
      type: object
    DominoPlacements:
      description: Every legal way to place or move one playable stone. `cells` is
        empty if it fits nowhere now.
      properties:
        stone:
          description: 'A stone: `[low, high]`.'
          items:
            maximum: 9
            minimum: 1
            type: integer
          maxItems: 2
          minItems: 2
          type: array
        cells:
          items:
            description: The low number's cell, then the high number's.
            items:
              maximum: 80
              minimum: 0
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
      required:
      - stone
      - cells
      title: DominoPlacements
      type: object
    DominoResign:
      description: Leave the game, in turn or not.
      properties:
        type:
          const: resign
          type: string
      required:
      - type
      title: DominoResign
      type: object
    DominoRoll:
      description: Name a stone and throw the dice. `stone` is null only if none may
        be named.
      properties:
        type:
          const: roll
          type: string
        stone:
          anyOf:
          - description: 'A stone: `[low, high]`.'
            items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          - type: 'null'
      required:
      - type
      title: DominoRoll
      type: object
    DominoState:
      description: 'A game of SUch DOch KUrz. Nothing is hidden: hands are open.'
      properties:
        tiles:
          items:
            $ref: '#/components/schemas/DominoTile'
          type: array
        stones:
          items:
            $ref: '#/components/schemas/DominoLaidStone'
          type: array
        hands:
          items:
            items:
              description: 'A stone: `[low, high]`.'
              items:
                maximum: 9
                minimum: 1
                type: integer
              maxItems: 2
              minItems: 2
              type: array
            type: array
          type: array
        marked:
          anyOf:
          - description: 'A stone: `[low, high]`.'
            items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          - type: 'null'
          description: The stone last placed or moved.
        turn:
          type: integer
        phase:
          type: string
          x-extensible-enum:
          - roll
          - place
          - ended
          description: 'So far: `roll`, `place`, `ended`.'
        chosen:
          anyOf:
          - description: 'A stone: `[low, high]`.'
            items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          - type: 'null'
          description: The stone named for the last roll.
        dice:
          anyOf:
          - items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 3
            minItems: 3
            type: array
          - type: 'null'
          description: The last roll.
        playable:
          description: What this roll still allows, whether or not it fits.
          items:
            description: 'A stone: `[low, high]`.'
            items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          type: array
        must_place:
          description: The named stone is playable and fits somewhere.
          type: boolean
        extra_roll:
          description: The current or coming roll was earned by a double hit.
          type: boolean
        progress:
          description: In this turn a stone has left the hand or a tile was caught.
          type: boolean
        idle_turns:
          description: Turns in a row without progress. Ten per seat are a stalemate.
          type: integer
        resigned:
          items:
            type: integer
          type: array
        winners:
          items:
            type: integer
          type: array
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - three_tiles
            - clean_sweep
            - stalemate
            - resignation
            description: 'So far: `three_tiles`, `clean_sweep`, `stalemate`, `resignation`.'
          - type: 'null'
      required:
      - tiles
      - stones
      - hands
      - marked
      - turn
      - phase
      - chosen
      - dice
      - playable
      - must_place
      - extra_roll
      - progress
      - idle_turns
      - resigned
      - winners
      - end_reason
      title: DominoState
      type: object
    DominoTile:
      description: A tile, and the seat that has caught it.
      properties:
        number:
          maximum: 9
          minimum: 1
          type: integer
        cell:
          maximum: 80
          minimum: 0
          type: integer
        owner:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - number
      - cell
      - owner
      title: DominoTile
      type: object
    EraseMove:
      description: Empty a cell.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: erase
          type: string
        cell:
          maximum: 255
          minimum: 0
          type: integer
      required:
      - id
      - level
      - type
      - cell
      title: EraseMove
      type: object
    ExampleStep:
      description: '`cell` and `digit` are set if the step places a digit.'
      properties:
        technique:
          type: string
        cells:
          items:
            type: integer
          type: array
        removes:
          items:
            $ref: '#/components/schemas/Removal'
          type: array
        text:
          type: string
        variant:
          anyOf:
          - type: string
          - type: 'null'
        pattern:
          items:
            type: integer
          type: array
        digits:
          items:
            type: integer
          type: array
        units:
          items:
            $ref: '#/components/schemas/Unit'
          type: array
        partners:
          items:
            type: integer
          type: array
        partner_digits:
          items:
            type: integer
          type: array
        links:
          items:
            $ref: '#/components/schemas/Link'
          type: array
        constraint:
          anyOf:
          - type: string
          - type: 'null'
        sum:
          anyOf:
          - type: integer
          - type: 'null'
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        digit:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - technique
      - cells
      - removes
      - text
      - variant
      - pattern
      - digits
      - units
      - partners
      - partner_digits
      - links
      - constraint
      - sum
      - cell
      - digit
      title: ExampleStep
      type: object
    Export:
      properties:
        exported_at:
          format: date-time
          type: string
        user:
          $ref: '#/components/schemas/Profile'
        devices:
          items:
            $ref: '#/components/schemas/Device'
          type: array
        known_origins:
          items:
            $ref: '#/components/schemas/KnownOrigin'
          type: array
        password_resets:
          items:
            $ref: '#/components/schemas/OpenReset'
          type: array
        stats:
          $ref: '#/components/schemas/Stats'
        games:
          items:
            $ref: '#/components/schemas/ExportedGame'
          type: array
        deleted_games:
          items:
            $ref: '#/components/schemas/DeletedGame'
          type: array
        feed_readers:
          items:
            $ref: '#/components/schemas/FeedReader'
          type: array
        results:
          items:
            $ref: '#/components/schemas/ExportedResult'
          type: array
        tables:
          items:
            $ref: '#/components/schemas/TableExport'
          type: array
        own_puzzles:
          items:
            $ref: '#/components/schemas/ExportedPuzzle'
          type: array
        seen_puzzles:
          items:
            $ref: '#/components/schemas/SeenPuzzle'
          type: array
        wallet:
          $ref: '#/components/schemas/Wallet'
        wallet_entries:
          items:
            $ref: '#/components/schemas/WalletEntry'
          type: array
        merged_guests:
          items:
            format: uuid
            type: string
          type: array
        identities:
          items:
            $ref: '#/components/schemas/Identity'
          type: array
        webhook_events:
          items:
            type: string
          type: array
        friend_codes:
          items:
            type: string
          type: array
        friends:
          items:
            $ref: '#/components/schemas/Contact'
          type: array
        blocks:
          items:
            $ref: '#/components/schemas/Contact'
          type: array
        invitations:
          items:
            $ref: '#/components/schemas/Invitation'
          type: array
        removed_from_tables:
          items:
            format: uuid
            type: string
          type: array
        match_requests:
          items:
            $ref: '#/components/schemas/ExportedMatchRequest'
          type: array
        ratings:
          $ref: '#/components/schemas/Ratings'
        name_locked:
          type: boolean
        data:
          items:
            $ref: '#/components/schemas/DataEntry'
          type: array
        active_days:
          items:
            format: date
            type: string
          type: array
        reports_made:
          items:
            $ref: '#/components/schemas/Report'
          type: array
        reports_received:
          items:
            $ref: '#/components/schemas/ReceivedReport'
          type: array
      required:
      - exported_at
      - user
      - devices
      - known_origins
      - password_resets
      - stats
      - games
      - deleted_games
      - feed_readers
      - results
      - tables
      - own_puzzles
      - seen_puzzles
      - wallet
      - wallet_entries
      - merged_guests
      - identities
      - webhook_events
      - friend_codes
      - friends
      - blocks
      - invitations
      - removed_from_tables
      - match_requests
      - ratings
      - name_locked
      - data
      - active_days
      - reports_made
      - reports_received
      title: Export
      type: object
    ExportedGame:
      properties:
        id:
          format: uuid
          type: string
        mode:
          type: string
          x-extensible-enum:
          - campaign
          - single
          - daily
          - table
          - pack
          description: 'So far: `campaign`, `single`, `daily`, `table`, `pack`.'
        variant:
          type: string
        offline:
          type: boolean
        stocked_by:
          anyOf:
          - type: string
          - type: 'null'
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        pack_index:
          anyOf:
          - type: integer
          - type: 'null'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        table_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        ruleset:
          type: string
        rules_version:
          type: integer
        status:
          type: string
          x-extensible-enum:
          - active
          - paused
          - ended
          description: 'So far: `active`, `paused`, `ended`.'
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - out_of_points
            - gave_up
            - timed_out
            - out_of_lives
            description: 'So far: `completed`, `out_of_points`, `gave_up`, `timed_out`,
              `out_of_lives`.'
          - type: 'null'
        ranked:
          type: boolean
        unranked_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - chosen_puzzle
            - seen_before
            - too_fast
            - table
            - late
            - staff
            - early
            - offline
            - assisted
            - implausible
            description: 'So far: `chosen_puzzle`, `seen_before`, `too_fast`, `table`,
              `late`, `staff`, `early`, `offline`, `assisted`, `implausible`.'
          - type: 'null'
        version:
          type: integer
        score:
          type: integer
        speed_bonus:
          type: integer
        flawless:
          type: boolean
        free:
          additionalProperties:
            type: integer
          type: object
        faster_than:
          anyOf:
          - type: integer
          - type: 'null'
        elapsed_ms:
          type: integer
        as_of:
          format: date-time
          type: string
        clock_runs:
          type: boolean
        created_at:
          format: date-time
          type: string
        started_at:
          format: date-time
          type: string
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        level:
          type: integer
        board:
          $ref: '#/components/schemas/Board'
        levels:
          items:
            $ref: '#/components/schemas/GameLevel'
          type: array
        events_url:
          type: string
        moves:
          items:
            $ref: '#/components/schemas/LogEntry'
          type: array
        jokers:
          items:
            $ref: '#/components/schemas/Purchase'
          type: array
      required:
      - id
      - mode
      - variant
      - offline
      - stocked_by
      - date
      - pack_id
      - pack_index
      - technique
      - table_id
      - ruleset
      - rules_version
      - status
      - end_reason
      - ranked
      - unranked_reason
      - version
      - score
      - speed_bonus
      - flawless
      - free
      - faster_than
      - elapsed_ms
      - as_of
      - clock_runs
      - created_at
      - started_at
      - ended_at
      - level
      - board
      - levels
      - events_url
      - moves
      - jokers
      title: ExportedGame
      type: object
    ExportedMatchRequest:
      description: A request for a quick match, and the table that it led to.
      properties:
        id:
          format: uuid
          type: string
        table_id:
          format: uuid
          type: string
      required:
      - id
      - table_id
      title: ExportedMatchRequest
      type: object
    ExportedPuzzle:
      description: A puzzle that the player handed in.
      properties:
        id:
          format: uuid
          type: string
        givens:
          type: string
        layout:
          $ref: '#/components/schemas/Layout'
        status:
          type: string
        reason:
          anyOf:
          - type: string
          - type: 'null'
        level:
          anyOf:
          - type: integer
          - type: 'null'
        rating:
          anyOf:
          - type: number
          - type: 'null'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
      required:
      - id
      - givens
      - layout
      - status
      - reason
      - level
      - rating
      - technique
      - created_at
      title: ExportedPuzzle
      type: object
    ExportedResult:
      description: An ended game as the leaderboards know it.
      properties:
        game_id:
          format: uuid
          type: string
        mode:
          type: string
        variant:
          type: string
        level:
          anyOf:
          - type: integer
          - type: 'null'
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
        ruleset:
          type: string
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        offline:
          type: boolean
        score:
          type: integer
        elapsed_ms:
          type: integer
        achieved_at:
          format: date-time
          type: string
        counted:
          type: boolean
      required:
      - game_id
      - mode
      - variant
      - level
      - date
      - ruleset
      - pack_id
      - offline
      - score
      - elapsed_ms
      - achieved_at
      - counted
      title: ExportedResult
      type: object
    FeedReader:
      description: A device that follows the changes feed, and when that last brought
        it something.
      properties:
        id:
          format: uuid
          type: string
        read_at:
          format: date-time
          type: string
      required:
      - id
      - read_at
      title: FeedReader
      type: object
    FieldError:
      description: What is wrong with one field.
      properties:
        code:
          type: string
        detail:
          type: string
      required:
      - code
      - detail
      title: FieldError
      type: object
    FillNotesMove:
      description: Make each empty cell's notes the digits that are allowed there,
        if the rule set gives `variants` for nothing.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: fill_notes
          type: string
      required:
      - id
      - level
      - type
      title: FillNotesMove
      type: object
    ForbiddenProblem:
      type: object
      description: This is for staff only, or for those with another scope.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 403
          maximum: 403
        code:
          type: string
          const: forbidden
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    FreeUses:
      description: So many uses take no item, in each game or on each day.
      properties:
        count:
          type: integer
        per:
          type: string
          x-extensible-enum:
          - game
          - day
          description: 'So far: `game`, `day`.'
      required:
      - count
      - per
      title: FreeUses
      type: object
    FriendCode:
      description: Whoever has it can become your friend, without being asked about.
      properties:
        code:
          type: string
      required:
      - code
      title: FriendCode
      type: object
    FriendRecord:
      description: A friend's ratings, and your games against them, rated or not,
        among your latest 500 at tables.
      properties:
        user:
          $ref: '#/components/schemas/Player'
        ratings:
          $ref: '#/components/schemas/Ratings'
        games:
          $ref: '#/components/schemas/HeadToHeads'
      required:
      - user
      - ratings
      - games
      title: FriendRecord
      type: object
    FriendRecordPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/FriendRecord'
          type: array
      required:
      - next
      - previous
      - results
      title: FriendRecordPage
      type: object
    Game:
      description: |-
        A game of Sudoku. `version` is the last logged `seq`, and `elapsed_ms` held at `as_of`.

        `flawless` is true while there has been no correction, collision, mistake, undo or joker. The game's age counts
        from `started_at`, which is `created_at` unless the client sent it. `technique` is the one that it practises. A
        completed game's `faster_than` is the share in per cent of other ranked solves that took longer for their expected
        time, or null below 20 of them.

        `free` is how many of the game's own free uses each joker has left. `clock_runs` says whether the server is
        counting time, as it does in a pause that is not free.
      properties:
        id:
          format: uuid
          type: string
        mode:
          type: string
          x-extensible-enum:
          - campaign
          - single
          - daily
          - table
          - pack
          description: 'So far: `campaign`, `single`, `daily`, `table`, `pack`.'
        variant:
          type: string
        offline:
          type: boolean
        stocked_by:
          anyOf:
          - type: string
          - type: 'null'
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        pack_index:
          anyOf:
          - type: integer
          - type: 'null'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        table_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        ruleset:
          type: string
        rules_version:
          type: integer
        status:
          type: string
          x-extensible-enum:
          - active
          - paused
          - ended
          description: 'So far: `active`, `paused`, `ended`.'
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - out_of_points
            - gave_up
            - timed_out
            - out_of_lives
            description: 'So far: `completed`, `out_of_points`, `gave_up`, `timed_out`,
              `out_of_lives`.'
          - type: 'null'
        ranked:
          type: boolean
        unranked_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - chosen_puzzle
            - seen_before
            - too_fast
            - table
            - late
            - staff
            - early
            - offline
            - assisted
            - implausible
            description: 'So far: `chosen_puzzle`, `seen_before`, `too_fast`, `table`,
              `late`, `staff`, `early`, `offline`, `assisted`, `implausible`.'
          - type: 'null'
        version:
          type: integer
        score:
          type: integer
        speed_bonus:
          type: integer
        flawless:
          type: boolean
        free:
          additionalProperties:
            type: integer
          type: object
        faster_than:
          anyOf:
          - type: integer
          - type: 'null'
        elapsed_ms:
          type: integer
        as_of:
          format: date-time
          type: string
        clock_runs:
          type: boolean
        created_at:
          format: date-time
          type: string
        started_at:
          format: date-time
          type: string
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        level:
          type: integer
        board:
          $ref: '#/components/schemas/Board'
        levels:
          items:
            $ref: '#/components/schemas/GameLevel'
          type: array
        events_url:
          type: string
      required:
      - id
      - mode
      - variant
      - offline
      - stocked_by
      - date
      - pack_id
      - pack_index
      - technique
      - table_id
      - ruleset
      - rules_version
      - status
      - end_reason
      - ranked
      - unranked_reason
      - version
      - score
      - speed_bonus
      - flawless
      - free
      - faster_than
      - elapsed_ms
      - as_of
      - clock_runs
      - created_at
      - started_at
      - ended_at
      - level
      - board
      - levels
      - events_url
      title: Game
      type: object
    GameAtTableProblem:
      type: object
      description: A race runs on the server's clock, so its games cannot turn offline.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: game_at_table
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    GameChange:
      properties:
        offline:
          description: 'Must be true: a game cannot go back online.'
          type: boolean
      required:
      - offline
      title: GameChange
      type: object
    GameChanges:
      description: |-
        Store `cursor` for the next call. While `more` is true, call again at once.

        `deleted` names the games that were discarded. `restored` says that the server has lost changes which this cursor
        had seen, as after a restore from a backup: the feed has started over, and your moves may need sending again.
      properties:
        results:
          items:
            $ref: '#/components/schemas/Game'
          type: array
        deleted:
          items:
            format: uuid
            type: string
          type: array
        restored:
          type: boolean
        cursor:
          type: string
        more:
          type: boolean
      required:
      - results
      - deleted
      - restored
      - cursor
      - more
      title: GameChanges
      type: object
    GameEnded:
      description: A person's game of Sudoku has ended, at a table too. `level` is
        the last that it reached.
      properties:
        game_id:
          format: uuid
          type: string
        user_id:
          format: uuid
          type: string
        mode:
          type: string
        variant:
          type: string
        level:
          type: integer
        ruleset:
          type: string
        offline:
          type: boolean
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        pack_index:
          anyOf:
          - type: integer
          - type: 'null'
        table_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        score:
          type: integer
        end_reason:
          type: string
        ranked:
          type: boolean
        unranked_reason:
          anyOf:
          - type: string
          - type: 'null'
        elapsed_ms:
          type: integer
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        mistakes:
          type: integer
        jokers:
          type: integer
      required:
      - game_id
      - user_id
      - mode
      - variant
      - level
      - ruleset
      - offline
      - date
      - pack_id
      - pack_index
      - table_id
      - score
      - end_reason
      - ranked
      - unranked_reason
      - elapsed_ms
      - expected_seconds
      - mistakes
      - jokers
      title: GameEnded
      type: object
    GameEndedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/GameEnded'
      required:
      - type
      - timestamp
      - data
      title: GameEndedEvent
      type: object
    GameLevel:
      description: |-
        Its puzzle shows once it is reached, and its points once it is done.

        `expected_seconds` is how long an average player takes for the puzzle. Only an offline game has `layout` here.
      properties:
        level:
          type: integer
        puzzle_id:
          anyOf:
          - type: string
          - type: 'null'
        givens:
          anyOf:
          - type: string
          - type: 'null'
        layout:
          anyOf:
          - $ref: '#/components/schemas/Layout'
          - type: 'null'
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - level
      - puzzle_id
      - givens
      - layout
      - expected_seconds
      - points
      title: GameLevel
      type: object
    GameModeration:
      properties:
        ranked:
          description: False strikes the game. True undoes that, and no other reason
            for being unranked.
          type: boolean
      required:
      - ranked
      title: GameModeration
      type: object
    GameNotEndedProblem:
      type: object
      description: A game has a review once it has ended.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: game_not_ended
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    GameOverProblem:
      type: object
      description: The game has ended.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: game_over
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    GamePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Game'
          type: array
      required:
      - next
      - previous
      - results
      title: GamePage
      type: object
    GameStarted:
      description: A person's game of Sudoku has been created, at a table too. An
        `offline` one may be played later, or never.
      properties:
        game_id:
          format: uuid
          type: string
        user_id:
          format: uuid
          type: string
        mode:
          type: string
        variant:
          type: string
        level:
          type: integer
        ruleset:
          type: string
        offline:
          type: boolean
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        pack_index:
          anyOf:
          - type: integer
          - type: 'null'
        table_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
      required:
      - game_id
      - user_id
      - mode
      - variant
      - level
      - ruleset
      - offline
      - date
      - pack_id
      - pack_index
      - table_id
      title: GameStarted
      type: object
    GameStartedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/GameStarted'
      required:
      - type
      - timestamp
      - data
      title: GameStartedEvent
      type: object
    GameStartedProblem:
      type: object
      description: Only an offline game with no move can be deleted, and no daily
        or pack game. Give up any other.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: game_started
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    GiveUpMove:
      description: End the game.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: give_up
          type: string
      required:
      - id
      - level
      - type
      title: GiveUpMove
      type: object
    Grant:
      description: The entry, the user whom it reached, and their balance of the item
        now.
      properties:
        id:
          format: uuid
          type: string
        item:
          type: string
        amount:
          type: integer
        reason:
          anyOf:
          - type: string
          - type: 'null'
        game_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        move_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        use:
          anyOf:
          - type: string
          - type: 'null'
        paid_by:
          anyOf:
          - type: string
          - type: 'null'
        until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        source:
          anyOf:
          - type: string
          - type: 'null'
        issued_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        user_id:
          format: uuid
          type: string
        balance:
          type: integer
        unlimited_until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - id
      - item
      - amount
      - reason
      - game_id
      - move_id
      - use
      - paid_by
      - until
      - source
      - issued_at
      - created_at
      - user_id
      - balance
      - unlimited_until
      title: Grant
      type: object
    HeadToHead:
      description: How often you were placed before the other, behind them, and level.
      properties:
        won:
          type: integer
        lost:
          type: integer
        drawn:
          type: integer
      required:
      - won
      - lost
      - drawn
      title: HeadToHead
      type: object
    HeadToHeads:
      properties:
        sudoku:
          $ref: '#/components/schemas/HeadToHead'
        dominoes:
          $ref: '#/components/schemas/HeadToHead'
      required:
      - sudoku
      - dominoes
      title: HeadToHeads
      type: object
    IdReusedProblem:
      type: object
      description: This id is taken by a request with other fields. Make a new id.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: id_reused
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    IdToken:
      properties:
        provider:
          description: A name from the server's NINEFOLD_OIDC.
          maxLength: 40
          type: string
        id_token:
          maxLength: 16384
          type: string
        nonce:
          anyOf:
          - maxLength: 500
            type: string
          - type: 'null'
          description: The secret whose SHA-256 the provider was given as the nonce,
            or else the nonce itself.
        device_key:
          anyOf:
          - description: A random secret that the device keeps. Once it has signed
              in, others' guesses cannot lock it out.
            maxLength: 200
            minLength: 16
            type: string
          - type: 'null'
      required:
      - provider
      - id_token
      title: IdToken
      type: object
    Identity:
      description: An account at a provider with which the player can sign in.
      properties:
        provider:
          type: string
        issuer:
          type: string
        subject:
          type: string
        created_at:
          format: date-time
          type: string
      required:
      - provider
      - issuer
      - subject
      - created_at
      title: Identity
      type: object
    IdentityLink:
      properties:
        provider:
          description: A name from the server's NINEFOLD_OIDC.
          maxLength: 40
          type: string
        id_token:
          maxLength: 16384
          type: string
        nonce:
          anyOf:
          - maxLength: 500
            type: string
          - type: 'null'
          description: The secret whose SHA-256 the provider was given as the nonce,
            or else the nonce itself.
        device_key:
          anyOf:
          - description: A random secret that the device keeps. Once it has signed
              in, others' guesses cannot lock it out.
            maxLength: 200
            minLength: 16
            type: string
          - type: 'null'
        current_password:
          anyOf:
          - maxLength: 256
            type: string
          - type: 'null'
          description: Needed by an account, unless this device has signed in within
            ten minutes.
      required:
      - provider
      - id_token
      title: IdentityLink
      type: object
    IdentityPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Identity'
          type: array
      required:
      - next
      - previous
      - results
      title: IdentityPage
      type: object
    IdentityTakenProblem:
      type: object
      description: This identity belongs to another account. Sign in with it instead.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: identity_taken
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Insights:
      properties:
        days:
          items:
            $ref: '#/components/schemas/DayInsight'
          type: array
        levels:
          items:
            $ref: '#/components/schemas/LevelInsight'
          type: array
      required:
      - days
      - levels
      title: Insights
      type: object
    InvalidCredentialsProblem:
      type: object
      description: No account has this name and password.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 401
          maximum: 401
        code:
          type: string
          const: invalid_credentials
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    InvalidIdTokenProblem:
      type: object
      description: The ID token is not one that this provider has issued for this
        app, or is no longer valid.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 401
          maximum: 401
        code:
          type: string
          const: invalid_id_token
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    InvalidProblem:
      type: object
      description: The request is malformed. `errors` lists what is wrong by path,
        as in `moves.17.cell`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 400
          maximum: 400
        code:
          type: string
          const: invalid
        detail:
          type: string
        errors:
          additionalProperties:
            items:
              $ref: '#/components/schemas/FieldError'
            type: array
          type: object
      required:
      - type
      - title
      - status
      - code
      - detail
      - errors
    Invitation:
      description: To accept it, join the table by its `code`.
      properties:
        id:
          format: uuid
          type: string
        table_id:
          format: uuid
          type: string
        code:
          type: string
        game:
          type: string
          x-extensible-enum:
          - sudoku
          - dominoes
          description: 'So far: `sudoku`, `dominoes`.'
        variant:
          anyOf:
          - type: string
          - type: 'null'
        level:
          anyOf:
          - type: integer
          - type: 'null'
        sender:
          $ref: '#/components/schemas/Player'
        recipient:
          $ref: '#/components/schemas/Player'
        created_at:
          format: date-time
          type: string
      required:
      - id
      - table_id
      - code
      - game
      - variant
      - level
      - sender
      - recipient
      - created_at
      title: Invitation
      type: object
    InvitationCreated:
      description: A friend has invited `user_id` to a table, which they can join
        by its `code`.
      properties:
        invitation_id:
          format: uuid
          type: string
        user_id:
          format: uuid
          type: string
        from_user_id:
          format: uuid
          type: string
        table_id:
          format: uuid
          type: string
        code:
          type: string
        game:
          type: string
      required:
      - invitation_id
      - user_id
      - from_user_id
      - table_id
      - code
      - game
      title: InvitationCreated
      type: object
    InvitationCreatedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/InvitationCreated'
      required:
      - type
      - timestamp
      - data
      title: InvitationCreatedEvent
      type: object
    InvitationPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Invitation'
          type: array
      required:
      - next
      - previous
      - results
      title: InvitationPage
      type: object
    Job:
      description: '`report` has up to 100 of an import''s remarks, rejections before
        duplicates. `/report` lists them all.'
      properties:
        min_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        max_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        min_givens:
          anyOf:
          - type: integer
          - type: 'null'
        max_givens:
          anyOf:
          - type: integer
          - type: 'null'
        id:
          format: uuid
          type: string
        kind:
          type: string
          x-extensible-enum:
          - generate
          - import
          description: 'So far: `generate`, `import`.'
        pool:
          type: boolean
        variant:
          type: string
        level:
          anyOf:
          - type: integer
          - type: 'null'
        symmetry:
          type: string
          x-extensible-enum:
          - none
          - rotational
          - mirror
          - diagonal
          description: 'So far: `none`, `rotational`, `mirror`, `diagonal`.'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          x-extensible-enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          description: 'So far: `queued`, `running`, `done`, `failed`, `cancelled`.'
        requested:
          type: integer
        stored:
          type: integer
        duplicate:
          type: integer
        rejected:
          type: integer
        per_second:
          type: number
        error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        started_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        report:
          items:
            $ref: '#/components/schemas/Remark'
          type: array
      required:
      - min_seconds
      - max_seconds
      - min_givens
      - max_givens
      - id
      - kind
      - pool
      - variant
      - level
      - symmetry
      - technique
      - status
      - requested
      - stored
      - duplicate
      - rejected
      - per_second
      - error
      - created_at
      - started_at
      - ended_at
      - report
      title: Job
      type: object
    JobEnded:
      description: An order or an import is done, has failed or was cancelled.
      properties:
        job_id:
          format: uuid
          type: string
        kind:
          type: string
        status:
          type: string
        stored:
          type: integer
      required:
      - job_id
      - kind
      - status
      - stored
      title: JobEnded
      type: object
    JobEndedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/JobEnded'
      required:
      - type
      - timestamp
      - data
      title: JobEndedEvent
      type: object
    JobPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/JobSummary'
          type: array
      required:
      - next
      - previous
      - results
      title: JobPage
      type: object
    JobPuzzle:
      properties:
        id:
          format: uuid
          type: string
        variant:
          type: string
        layout:
          $ref: '#/components/schemas/Layout'
        givens:
          type: string
        solution:
          type: string
        level:
          type: integer
        rating:
          anyOf:
          - type: number
          - type: 'null'
        technique:
          type: string
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - variant
      - layout
      - givens
      - solution
      - level
      - rating
      - technique
      - expected_seconds
      title: JobPuzzle
      type: object
    JobPuzzlePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/JobPuzzle'
          type: array
      required:
      - next
      - previous
      - results
      title: JobPuzzlePage
      type: object
    JobSummary:
      description: An import has no `level`, and its `requested` counts the file's
        entries once a worker has read them.
      properties:
        min_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        max_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        min_givens:
          anyOf:
          - type: integer
          - type: 'null'
        max_givens:
          anyOf:
          - type: integer
          - type: 'null'
        id:
          format: uuid
          type: string
        kind:
          type: string
          x-extensible-enum:
          - generate
          - import
          description: 'So far: `generate`, `import`.'
        pool:
          type: boolean
        variant:
          type: string
        level:
          anyOf:
          - type: integer
          - type: 'null'
        symmetry:
          type: string
          x-extensible-enum:
          - none
          - rotational
          - mirror
          - diagonal
          description: 'So far: `none`, `rotational`, `mirror`, `diagonal`.'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        status:
          type: string
          x-extensible-enum:
          - queued
          - running
          - done
          - failed
          - cancelled
          description: 'So far: `queued`, `running`, `done`, `failed`, `cancelled`.'
        requested:
          type: integer
        stored:
          type: integer
        duplicate:
          type: integer
        rejected:
          type: integer
        per_second:
          type: number
        error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        started_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - min_seconds
      - max_seconds
      - min_givens
      - max_givens
      - id
      - kind
      - pool
      - variant
      - level
      - symmetry
      - technique
      - status
      - requested
      - stored
      - duplicate
      - rejected
      - per_second
      - error
      - created_at
      - started_at
      - ended_at
      title: JobSummary
      type: object
    JokerItems:
      description: The item that each use takes from the wallet. A use that is left
        out takes none, and no `repair` is sold.
      properties:
        tip:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        variants:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        coach:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        reveal:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        revive:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        game:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        archive:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
        repair:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
      title: JokerItems
      type: object
    JokerMove:
      description: Buy a joker.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        joker:
          enum:
          - tip
          - variants
          - coach
          - reveal
          - revive
          type: string
        cell:
          anyOf:
          - maximum: 255
            minimum: 0
            type: integer
          - type: 'null'
          description: 'For `reveal`: the cell to fill. By default, the first that
            is empty or wrong.'
        type:
          const: joker
          type: string
      required:
      - id
      - level
      - joker
      - type
      title: JokerMove
      type: object
    JokerNotAvailableProblem:
      type: object
      description: The game's rule set does not offer this joker. A campaign never
        has a coach.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: joker_not_available
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    KnownOrigin:
      description: An address or device that has signed in. Only a hash of it is stored.
      properties:
        kind:
          type: string
          x-extensible-enum:
          - device
          - address
          description: 'So far: `device`, `address`.'
        signed_in_at:
          format: date-time
          type: string
      required:
      - kind
      - signed_in_at
      title: KnownOrigin
      type: object
    LastWayInProblem:
      type: object
      description: This is the account's only way to sign in. Set a password or link
        another identity first.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: last_way_in
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Layout:
      description: '`regions` is a grid of their numbers from 1. A grid has a sign
        a cell: `0`, `1` to `9`, and `A` to `G`.'
      properties:
        size:
          type: integer
        regions:
          type: string
        constraints:
          items:
            $ref: '#/components/schemas/Constraint'
          type: array
      required:
      - size
      - regions
      - constraints
      title: Layout
      type: object
    LeaderboardEntry:
      description: A player's best ranked game or, in a pack, the sums of their counted
        attempts.
      properties:
        rank:
          type: integer
        user:
          $ref: '#/components/schemas/Player'
        score:
          type: integer
        elapsed_ms:
          type: integer
        achieved_at:
          format: date-time
          type: string
      required:
      - rank
      - user
      - score
      - elapsed_ms
      - achieved_at
      title: LeaderboardEntry
      type: object
    LeaderboardPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
          type: array
      required:
      - next
      - previous
      - results
      title: LeaderboardPage
      type: object
    LevelInsight:
      description: |-
        Of the games that were dealt on these days, but for races. A campaign counts for each level that it reached.

        `median_seconds` and `expected_seconds` are medians over the completed ones, to within 3%.
      properties:
        variant:
          type: string
        level:
          type: integer
        ruleset:
          type: string
        started:
          type: integer
        completed:
          type: integer
        completed_share:
          type: number
        median_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - variant
      - level
      - ruleset
      - started
      - completed
      - completed_share
      - median_seconds
      - expected_seconds
      title: LevelInsight
      type: object
    LevelPoints:
      description: The points with which a level starts.
      properties:
        level:
          type: integer
        points:
          type: integer
      required:
      - level
      - points
      title: LevelPoints
      type: object
    LevelReview:
      description: '`first_wrong_move` wrote the first digit that is not the solution''s.
        `costs` are the moves that took points.'
      properties:
        level:
          type: integer
        layout:
          $ref: '#/components/schemas/Layout'
        givens:
          type: string
        solution:
          type: string
        first_wrong_move:
          anyOf:
          - $ref: '#/components/schemas/LogEntry'
          - type: 'null'
        costs:
          items:
            $ref: '#/components/schemas/Cost'
          type: array
        path:
          items:
            $ref: '#/components/schemas/PathStep'
          type: array
      required:
      - level
      - layout
      - givens
      - solution
      - first_wrong_move
      - costs
      - path
      title: LevelReview
      type: object
    LevelStats:
      description: Puzzles of one level, in any mode. The times are those of the ones
        that a person can have solved alone.
      properties:
        level:
          type: integer
        played:
          type: integer
        solved:
          type: integer
        best_ms:
          anyOf:
          - type: integer
          - type: 'null'
        mean_ms:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - level
      - played
      - solved
      - best_ms
      - mean_ms
      title: LevelStats
      type: object
    Limits:
      properties:
        moves_per_batch:
          type: integer
        moves_per_game:
          type: integer
        running_games:
          type: integer
        unstarted_games:
          type: integer
        running_tables:
          type: integer
        body_bytes:
          type: integer
        min_ms_per_cell:
          type: integer
        undo_steps:
          type: integer
      required:
      - moves_per_batch
      - moves_per_game
      - running_games
      - unstarted_games
      - running_tables
      - body_bytes
      - min_ms_per_cell
      - undo_steps
      title: Limits
      type: object
    Link:
      description: |-
        A statement in a chain: that `cell` has `digit` or, unless it `holds`, that it has not.

        It follows from the links whose indexes are in `causes`, within `unit` or else within the cell. A link without
        causes is an assumption, and begins a chain. To draw it, join each cause's candidate to this one.
      properties:
        cell:
          type: integer
        digit:
          type: integer
        holds:
          type: boolean
        unit:
          anyOf:
          - $ref: '#/components/schemas/Unit'
          - type: 'null'
        causes:
          items:
            type: integer
          type: array
      required:
      - cell
      - digit
      - holds
      - unit
      - causes
      title: Link
      type: object
    LogEntry:
      description: A logged move with its result. `elapsed_ms` is the game's playing
        time at that move.
      properties:
        id:
          format: uuid
          type: string
        seq:
          type: integer
        status:
          type: string
          x-extensible-enum:
          - applied
          - refused
          description: 'So far: `applied`, `refused`.'
        code:
          anyOf:
          - type: string
            x-extensible-enum:
            - game_over
            - pause_not_allowed
            - wrong_level
            - cell_given
            - collision_unresolved
            - cell_empty
            - cell_filled
            - joker_not_available
            - not_enough_points
            - not_enough_items
            - undo_not_available
            - nothing_to_undo
            - history_changed
            - nothing_to_redo
            - no_lives
            - id_reused
            description: 'So far: `game_over`, `pause_not_allowed`, `wrong_level`,
              `cell_given`, `collision_unresolved`, `cell_empty`, `cell_filled`, `joker_not_available`,
              `not_enough_points`, `not_enough_items`, `undo_not_available`, `nothing_to_undo`,
              `history_changed`, `nothing_to_redo`, `no_lives`, `id_reused`.'
          - type: 'null'
        cost:
          type: integer
        type:
          type: string
          x-extensible-enum:
          - place
          - cycle
          - erase
          - note
          - joker
          - pause
          - resume
          - give_up
          - time_out
          - undo
          - redo
          - fill_notes
          - restart
          description: 'So far: `place`, `cycle`, `erase`, `note`, `joker`, `pause`,
            `resume`, `give_up`, `time_out`, `undo`, `redo`, `fill_notes`, `restart`.'
        level:
          type: integer
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        digit:
          anyOf:
          - type: integer
          - type: 'null'
        'on':
          anyOf:
          - type: boolean
          - type: 'null'
        clear_notes:
          type: boolean
        joker:
          anyOf:
          - type: string
            x-extensible-enum:
            - tip
            - variants
            - coach
            - reveal
            - revive
            description: 'So far: `tip`, `variants`, `coach`, `reveal`, `revive`.'
          - type: 'null'
        elapsed_ms:
          type: integer
      required:
      - id
      - seq
      - status
      - code
      - cost
      - type
      - level
      - cell
      - digit
      - 'on'
      - clear_notes
      - joker
      - elapsed_ms
      title: LogEntry
      type: object
    LogPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/LogEntry'
          type: array
      required:
      - next
      - previous
      - results
      title: LogPage
      type: object
    ManagedPack:
      description: A pack, with the puzzles that it has so far.
      properties:
        id:
          format: uuid
          type: string
        title:
          type: string
        status:
          type: string
          x-extensible-enum:
          - pending
          - ready
          - failed
          description: 'So far: `pending`, `ready`, `failed`.'
        ruleset:
          type: string
        rules_version:
          type: integer
        opens_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        closes_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        item:
          anyOf:
          - type: string
          - type: 'null'
        count:
          type: integer
        errors:
          items:
            $ref: '#/components/schemas/BadPuzzle'
          type: array
        error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        puzzles:
          items:
            $ref: '#/components/schemas/ManagedPackPuzzle'
          type: array
      required:
      - id
      - title
      - status
      - ruleset
      - rules_version
      - opens_at
      - closes_at
      - item
      - count
      - errors
      - error
      - created_at
      - puzzles
      title: ManagedPack
      type: object
    ManagedPackPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/ManagedPackSummary'
          type: array
      required:
      - next
      - previous
      - results
      title: ManagedPackPage
      type: object
    ManagedPackPuzzle:
      properties:
        index:
          type: integer
        puzzle_id:
          format: uuid
          type: string
        variant:
          type: string
        layout:
          $ref: '#/components/schemas/Layout'
        givens:
          type: string
        level:
          type: integer
        rating:
          anyOf:
          - type: number
          - type: 'null'
        technique:
          type: string
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        withdrawn:
          type: boolean
      required:
      - index
      - puzzle_id
      - variant
      - layout
      - givens
      - level
      - rating
      - technique
      - expected_seconds
      - withdrawn
      title: ManagedPackPuzzle
      type: object
    ManagedPackSummary:
      description: |-
        `count` is how many puzzles it has once it is `ready`.

        A `failed` pack lists its bad puzzles in `errors`, or has an `error`: its order was not met, or the server failed.
      properties:
        id:
          format: uuid
          type: string
        title:
          type: string
        status:
          type: string
          x-extensible-enum:
          - pending
          - ready
          - failed
          description: 'So far: `pending`, `ready`, `failed`.'
        ruleset:
          type: string
        rules_version:
          type: integer
        opens_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        closes_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        item:
          anyOf:
          - type: string
          - type: 'null'
        count:
          type: integer
        errors:
          items:
            $ref: '#/components/schemas/BadPuzzle'
          type: array
        error:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
      required:
      - id
      - title
      - status
      - ruleset
      - rules_version
      - opens_at
      - closes_at
      - item
      - count
      - errors
      - error
      - created_at
      title: ManagedPackSummary
      type: object
    ModeratedGame:
      properties:
        id:
          format: uuid
          type: string
        user_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        mode:
          type: string
        level:
          type: integer
        status:
          type: string
        score:
          type: integer
        elapsed_ms:
          type: integer
        created_at:
          format: date-time
          type: string
        ranked:
          type: boolean
        unranked_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - chosen_puzzle
            - seen_before
            - too_fast
            - table
            - late
            - staff
            - early
            - offline
            - assisted
            - implausible
            description: 'So far: `chosen_puzzle`, `seen_before`, `too_fast`, `table`,
              `late`, `staff`, `early`, `offline`, `assisted`, `implausible`.'
          - type: 'null'
      required:
      - id
      - user_id
      - mode
      - level
      - status
      - score
      - elapsed_ms
      - created_at
      - ranked
      - unranked_reason
      title: ModeratedGame
      type: object
    ModeratedGamePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/ModeratedGame'
          type: array
      required:
      - next
      - previous
      - results
      title: ModeratedGamePage
      type: object
    ModeratedReport:
      description: '`reporter` is null where an upgrade found a name that could not
        be chosen today.'
      properties:
        reason:
          type: string
          x-extensible-enum:
          - name
          - cheating
          - other
          description: 'So far: `name`, `cheating`, `other`.'
        status:
          type: string
          x-extensible-enum:
          - open
          - upheld
          - dismissed
          description: 'So far: `open`, `upheld`, `dismissed`.'
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        user_id:
          format: uuid
          type: string
        text:
          type: string
        user:
          $ref: '#/components/schemas/Player'
        reporter:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
      required:
      - reason
      - status
      - created_at
      - id
      - user_id
      - text
      - user
      - reporter
      title: ModeratedReport
      type: object
    ModeratedReportPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/ModeratedReport'
          type: array
      required:
      - next
      - previous
      - results
      title: ModeratedReportPage
      type: object
    ModeratedUser:
      properties:
        id:
          format: uuid
          type: string
        username:
          type: string
        is_guest:
          type: boolean
        is_staff:
          type: boolean
        ranked:
          type: boolean
        banned:
          type: boolean
        name_locked:
          type: boolean
        created_at:
          format: date-time
          type: string
      required:
      - id
      - username
      - is_guest
      - is_staff
      - ranked
      - banned
      - name_locked
      - created_at
      title: ModeratedUser
      type: object
    ModeratedUserPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/ModeratedUser'
          type: array
      required:
      - next
      - previous
      - results
      title: ModeratedUserPage
      type: object
    Move:
      discriminator:
        mapping:
          cycle: '#/components/schemas/CycleMove'
          erase: '#/components/schemas/EraseMove'
          fill_notes: '#/components/schemas/FillNotesMove'
          give_up: '#/components/schemas/GiveUpMove'
          joker: '#/components/schemas/JokerMove'
          note: '#/components/schemas/NoteMove'
          pause: '#/components/schemas/PauseMove'
          place: '#/components/schemas/PlaceMove'
          redo: '#/components/schemas/RedoMove'
          restart: '#/components/schemas/RestartMove'
          resume: '#/components/schemas/ResumeMove'
          undo: '#/components/schemas/UndoMove'
        propertyName: type
      oneOf:
      - $ref: '#/components/schemas/PlaceMove'
      - $ref: '#/components/schemas/CycleMove'
      - $ref: '#/components/schemas/EraseMove'
      - $ref: '#/components/schemas/NoteMove'
      - $ref: '#/components/schemas/JokerMove'
      - $ref: '#/components/schemas/PauseMove'
      - $ref: '#/components/schemas/ResumeMove'
      - $ref: '#/components/schemas/GiveUpMove'
      - $ref: '#/components/schemas/UndoMove'
      - $ref: '#/components/schemas/RedoMove'
      - $ref: '#/components/schemas/FillNotesMove'
      - $ref: '#/components/schemas/RestartMove'
    MoveBatch:
      properties:
        moves:
          description: With `after` there may be none, which only asks for the game.
          items:
            allOf:
            - $ref: '#/components/schemas/AnyMove'
            oneOf:
            - $ref: '#/components/schemas/PlaceMove'
            - $ref: '#/components/schemas/CycleMove'
            - $ref: '#/components/schemas/EraseMove'
            - $ref: '#/components/schemas/NoteMove'
            - $ref: '#/components/schemas/JokerMove'
            - $ref: '#/components/schemas/PauseMove'
            - $ref: '#/components/schemas/ResumeMove'
            - $ref: '#/components/schemas/GiveUpMove'
            - $ref: '#/components/schemas/UndoMove'
            - $ref: '#/components/schemas/RedoMove'
            - $ref: '#/components/schemas/FillNotesMove'
            - $ref: '#/components/schemas/RestartMove'
          maxItems: 500
          type: array
        base_version:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The version on which these moves were made. If another device
            has moved since, none is applied.
        after:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: This device's last move that the server has logged. If the
            log has lost it, none is applied.
      required:
      - moves
      title: MoveBatch
      type: object
    MoveLimitProblem:
      type: object
      description: The game's log cannot hold this batch. A lone `give_up` is still
        taken.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: move_limit
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    MoveResult:
      description: What became of a move. `seq` is null if it was not logged. `cost`
        is the points really taken.
      properties:
        id:
          format: uuid
          type: string
        seq:
          anyOf:
          - type: integer
          - type: 'null'
        status:
          type: string
          x-extensible-enum:
          - applied
          - refused
          description: 'So far: `applied`, `refused`.'
        code:
          anyOf:
          - type: string
            x-extensible-enum:
            - game_over
            - pause_not_allowed
            - wrong_level
            - cell_given
            - collision_unresolved
            - cell_empty
            - cell_filled
            - joker_not_available
            - not_enough_points
            - not_enough_items
            - undo_not_available
            - nothing_to_undo
            - history_changed
            - nothing_to_redo
            - no_lives
            - id_reused
            description: 'So far: `game_over`, `pause_not_allowed`, `wrong_level`,
              `cell_given`, `collision_unresolved`, `cell_empty`, `cell_filled`, `joker_not_available`,
              `not_enough_points`, `not_enough_items`, `undo_not_available`, `nothing_to_undo`,
              `history_changed`, `nothing_to_redo`, `no_lives`, `id_reused`.'
          - type: 'null'
        cost:
          type: integer
      required:
      - id
      - seq
      - status
      - code
      - cost
      title: MoveResult
      type: object
    MoveResults:
      description: A result for each move, in the order sent, and the game after them.
      properties:
        results:
          items:
            $ref: '#/components/schemas/MoveResult'
          type: array
        game:
          $ref: '#/components/schemas/Game'
      required:
      - results
      - game
      title: MoveResults
      type: object
    MovesLostProblem:
      type: object
      description: 'The log lacks the move `after`: the server was restored from a
        backup. Send all this device''s moves again.'
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: moves_lost
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    MustPlaceStoneProblem:
      type: object
      description: The named stone fits, so you must place it.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: must_place_stone
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NameLockedProblem:
      type: object
      description: Staff have chosen this player's name, and only they can change
        it.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: name_locked
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NewComputer:
      properties:
        strength:
          enum:
          - easy
          - medium
          - hard
          type: string
      required:
      - strength
      title: NewComputer
      type: object
    NewConstraint:
      additionalProperties: false
      description: Any other field is refused, since it might change the rule.
      properties:
        type:
          description: One of diagonals, windows, anti_knight, anti_king, non_consecutive,
            cage, thermo, arrow, greater, white_dot, black_dot, x, v, even, odd.
          maxLength: 40
          type: string
        cells:
          anyOf:
          - items:
              type: integer
            type: array
          - type: 'null'
        sum:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - type
      title: NewConstraint
      type: object
    NewFriend:
      properties:
        code:
          description: Case, spaces and hyphens do not matter.
          maxLength: 64
          minLength: 1
          type: string
      required:
      - code
      title: NewFriend
      type: object
    NewGame:
      properties:
        id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: Made by the client, so that the request can be repeated safely.
        mode:
          enum:
          - campaign
          - single
          - daily
          - pack
          type: string
        variant:
          anyOf:
          - maxLength: 20
            type: string
          - type: 'null'
          description: For `single` and `daily`. `classic` by default.
        level:
          anyOf:
          - maximum: 8
            minimum: 1
            type: integer
          - type: 'null'
          description: For `daily`, and for `single` without `minutes`, `technique`
            or `puzzle_id`.
        minutes:
          anyOf:
          - maximum: 60
            minimum: 1
            type: integer
          - type: 'null'
          description: 'For `single` without `level`: a puzzle that takes this player
            about so long. It is not ranked.'
        technique:
          anyOf:
          - maxLength: 40
            type: string
          - type: 'null'
          description: 'For `single` without `level`: practice on a puzzle whose hardest
            step is this one. It is not ranked.'
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
          description: 'For `daily`: up to a year back and, with `offline`, some days
            ahead. By default, today in UTC.'
        puzzle_id:
          anyOf:
          - maxLength: 100
            type: string
          - type: 'null'
          description: For `single` without `level`. Such a game is not ranked.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Show all puzzles at once, and take the playing time from the
            client.
        ruleset:
          anyOf:
          - pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
            type: string
          - type: 'null'
          description: The name of the rule set to play by. Without one, the default
            set applies, and a pack has its own.
        rules_version:
          anyOf:
          - maximum: 32767
            minimum: 1
            type: integer
          - type: 'null'
          description: 'With `puzzle_id` and `offline`: the version by which the game
            was played.'
        repair:
          anyOf:
          - type: boolean
          - type: 'null'
          description: 'For `daily`, within seven days of its `date`: an unranked
            game that counts for the streak once solved.'
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: For `pack`.
        index:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: 'For `pack`: which of its puzzles, counted from 0.'
        started_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: 'With `puzzle_id` and `offline`: when the game began, up to
            a year before the server knew it.'
        stocked_by:
          anyOf:
          - maxLength: 100
            minLength: 1
            type: string
          - type: 'null'
          description: 'With `offline`: a name for this device that outlives a reinstall,
            by which it finds its stock again.'
      required:
      - mode
      title: NewGame
      type: object
    NewGrant:
      properties:
        id:
          description: Made by the caller, once for each purchase, advert or refund,
            so that the request can be repeated safely.
          format: uuid
          type: string
        item:
          pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
          type: string
        amount:
          anyOf:
          - maximum: 1000000000
            minimum: -1000000000
            type: integer
          - type: 'null'
          description: Not 0. A negative amount takes at most what is there.
        until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: 'In place of `amount`: the item is unlimited until then. A
            past time ends what the same `source` gave.'
        source:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
          description: 'With `until`: what it comes from, such as a subscription''s
            id. Of each source, the latest issued stands.'
        issued_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: 'With `until`: when the store issued it, so that its messages
            may arrive in any order. Now by default.'
        reason:
          anyOf:
          - maxLength: 200
            type: string
          - type: 'null'
          description: The player can read it.
      required:
      - id
      - item
      title: NewGrant
      type: object
    NewInvitation:
      properties:
        user_id:
          format: uuid
          type: string
      required:
      - user_id
      title: NewInvitation
      type: object
    NewJob:
      properties:
        min_seconds:
          anyOf:
          - maximum: 86400
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The least `expected_seconds`. Without any of these four bounds, and without a technique, the level's band
            applies.
        max_seconds:
          anyOf:
          - maximum: 86400
            minimum: 0
            type: integer
          - type: 'null'
        min_givens:
          anyOf:
          - maximum: 256
            minimum: 0
            type: integer
          - type: 'null'
        max_givens:
          anyOf:
          - maximum: 256
            minimum: 0
            type: integer
          - type: 'null'
        variant:
          description: '`classic` by default.'
          maxLength: 20
          type: string
        level:
          anyOf:
          - maximum: 8
            minimum: 1
            type: integer
          - type: 'null'
          description: Required, unless there is a `technique`.
        count:
          description: How many new and distinct puzzles to store.
          maximum: 10000000
          minimum: 1
          type: integer
        symmetry:
          anyOf:
          - enum:
            - none
            - rotational
            - mirror
            - diagonal
            type: string
          - type: 'null'
          description: How the givens lie. `none` by default.
        technique:
          anyOf:
          - maxLength: 40
            type: string
          - type: 'null'
          description: Each puzzle's hardest step. The job fails if 50,000 puzzles
            in a row lack it.
        pool:
          description: 'Whether the puzzles join the pool. Keep them out for a book
            or a bundle: they are then never dealt.'
          type: boolean
      required:
      - count
      title: NewJob
      type: object
    NewMatch:
      properties:
        id:
          description: Made by the client, so that the request can be repeated safely.
            It is not the table's id.
          format: uuid
          type: string
        game:
          enum:
          - sudoku
          - dominoes
          type: string
        variant:
          anyOf:
          - maxLength: 20
            type: string
          - type: 'null'
          description: For `sudoku`. `classic` by default.
        level:
          anyOf:
          - maximum: 8
            minimum: 1
            type: integer
          - type: 'null'
          description: For `sudoku`. 2 by default. Only those who ask for the same
            variant and level meet.
        wait_seconds:
          description: How long to wait for a person before a computer takes the seat.
            20 by default.
          maximum: 300
          minimum: 0
          type: integer
      required:
      - id
      - game
      title: NewMatch
      type: object
    NewPack:
      properties:
        id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: Made by the client, so that the request can be repeated safely.
        title:
          maxLength: 200
          minLength: 1
          type: string
        ruleset:
          anyOf:
          - pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
            type: string
          - type: 'null'
          description: The pack is played by this set's present version. Without it,
            by the default set's.
        opens_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Without it, the pack is open once it is ready.
        closes_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
          description: Without it, the pack never closes.
        item:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
          description: Only players who hold one may play. It is not spent.
        puzzles:
          anyOf:
          - items:
              oneOf:
              - maxLength: 81
                minLength: 81
                pattern: ^[0-9.]{81}$
                type: string
              - $ref: '#/components/schemas/PuzzleObject'
            maxItems: 1000
            minItems: 1
            type: array
          - type: 'null'
          description: Each is a puzzle object, or a classic grid of 81 cells with
            `0` or `.` for an empty one. Send this or `order`.
        order:
          anyOf:
          - $ref: '#/components/schemas/PackOrder'
          - type: 'null'
      required:
      - title
      title: NewPack
      type: object
    NewPurchase:
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        joker:
          enum:
          - tip
          - variants
          - coach
          - reveal
          - revive
          type: string
        cell:
          anyOf:
          - maximum: 255
            minimum: 0
            type: integer
          - type: 'null'
          description: 'For `reveal`: the cell to fill. By default, the first that
            is empty or wrong.'
      required:
      - id
      - level
      - joker
      title: NewPurchase
      type: object
    NewPuzzle:
      description: A puzzle object, or `text` alone.
      properties:
        givens:
          anyOf:
          - maxLength: 256
            type: string
          - type: 'null'
          description: 'A sign for each cell, row by row: `0` or `.` for an empty
            one, `1` to `9`, and `A` to `G` for 10 to 16.'
        size:
          anyOf:
          - type: integer
          - type: 'null'
          description: 4, 6, 8, 9, 12 or 16. 9 by default.
        regions:
          anyOf:
          - type: string
          - type: 'null'
          description: A grid of region numbers from 1, in place of the boxes.
        constraints:
          anyOf:
          - items:
              $ref: '#/components/schemas/NewConstraint'
            type: array
          - type: 'null'
        text:
          anyOf:
          - maxLength: 50000
            type: string
          - type: 'null'
          description: 'What a player has pasted: one puzzle, as a link, a game ID,
            JSON or a grid. A link is read, and never opened.'
      title: NewPuzzle
      type: object
    NewReport:
      properties:
        user_id:
          format: uuid
          type: string
        reason:
          enum:
          - name
          - cheating
          - other
          type: string
          x-enum-varnames:
          - NAME
          - CHEATING
          - OTHER
        text:
          anyOf:
          - maxLength: 1000
            type: string
          - type: 'null'
          description: For staff. The reported player never sees it.
      required:
      - user_id
      - reason
      title: NewReport
      type: object
    NewTable:
      properties:
        id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: Made by the client, so that the request can be repeated safely.
        game:
          enum:
          - sudoku
          - dominoes
          type: string
        seats:
          maximum: 4
          minimum: 2
          type: integer
        variant:
          anyOf:
          - maxLength: 20
            type: string
          - type: 'null'
          description: For `sudoku`. `classic` by default.
        level:
          anyOf:
          - maximum: 8
            minimum: 1
            type: integer
          - type: 'null'
          description: For `sudoku`. 2 by default.
        ruleset:
          anyOf:
          - pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
            type: string
          - type: 'null'
          description: 'For `sudoku`: the name of the rule set that everyone plays
            by. `classic` by default.'
        options:
          anyOf:
          - $ref: '#/components/schemas/NewTableOptions'
          - type: 'null'
      required:
      - game
      - seats
      title: NewTable
      type: object
    NewTableAction:
      properties:
        id:
          description: Made by the client, and unique within the table.
          format: uuid
          type: string
        version:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The table's version on which the player decided. Required,
            except for `resign`.
        action:
          oneOf:
          - $ref: '#/components/schemas/DominoRoll'
          - $ref: '#/components/schemas/DominoPlace'
          - $ref: '#/components/schemas/DominoEndRoll'
          - $ref: '#/components/schemas/DominoResign'
          allOf:
          - $ref: '#/components/schemas/NewTableActionAction'
      required:
      - id
      - action
      title: NewTableAction
      type: object
    NewTableActionAction:
      type: object
      description: The fields of every `type`. Each uses only some.
      properties:
        type:
          type: string
          enum:
          - roll
          - place
          - end_roll
          - resign
        stone:
          anyOf:
          - items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          - type: 'null'
        cells:
          items:
            maximum: 80
            minimum: 0
            type: integer
          maxItems: 2
          minItems: 2
          type: array
          description: The low number's cell, then the high number's.
      required:
      - type
    NewTableOptions:
      properties:
        public:
          description: List the table in `/tables/open` while it waits. False by default.
          type: boolean
        grace_seconds:
          description: |-
            Sudoku: how long the rest have once the first has completed the puzzle, and for each move once a person is out
            of the race. 300 by default.
          maximum: 3600
          minimum: 1
          type: integer
        turn_seconds:
          description: 'Dominoes: how long a person in turn may be silent before a
            computer plays that turn. 120 by default.'
          maximum: 3600
          minimum: 1
          type: integer
        enclosure:
          description: 'Dominoes: covering the last empty cell beside a free tile
            catches it. True by default.'
          type: boolean
        computer_speed:
          description: Computers play this many times as fast as usual. 1 by default.
          maximum: 100
          minimum: 1
          type: integer
      title: NewTableOptions
      type: object
    NewWebhook:
      properties:
        url:
          maxLength: 2000
          minLength: 1
          type: string
        events:
          description: Any of game.started, game.ended, pack.closed, table.ended,
            user.created, user.changed, user.merged, user.deleted, wallet.changed,
            job.ended, invitation.created, report.created.
          items:
            type: string
          maxItems: 50
          minItems: 1
          type: array
      required:
      - url
      - events
      title: NewWebhook
      type: object
    NoLivesProblem:
      type: object
      description: The last life is gone. Buy `revive`, or give up.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: no_lives
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotAuthenticatedProblem:
      type: object
      description: 'Send a valid token as `Authorization: Bearer <token>`.'
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 401
          maximum: 401
        code:
          type: string
          const: not_authenticated
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotEnoughItemsProblem:
      type: object
      description: This takes an item, and the wallet has none.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: not_enough_items
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotEnoughPlayersProblem:
      type: object
      description: A game needs two players who are present. Wait for a friend, or
        seat a computer.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: not_enough_players
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotEnoughPointsProblem:
      type: object
      description: A joker must leave at least one point.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: not_enough_points
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotFoundProblem:
      type: object
      description: There is no such thing, or it is someone else's.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 404
          maximum: 404
        code:
          type: string
          const: not_found
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotFriendsProblem:
      type: object
      description: Only friends can be invited. Anyone else needs the table's code.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 403
          maximum: 403
        code:
          type: string
          const: not_friends
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotHostProblem:
      type: object
      description: Only the table's host may do this.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 403
          maximum: 403
        code:
          type: string
          const: not_host
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotRegisteredProblem:
      type: object
      description: A guest has no password. Register to get one.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: not_registered
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NotYourTurnProblem:
      type: object
      description: It is another seat's turn.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: not_your_turn
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    NoteMove:
      description: Set, clear or toggle a pencil mark.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: note
          type: string
        cell:
          maximum: 255
          minimum: 0
          type: integer
        digit:
          maximum: 16
          minimum: 1
          type: integer
        'on':
          anyOf:
          - type: boolean
          - type: 'null'
          description: Without it, the mark is toggled.
      required:
      - id
      - level
      - type
      - cell
      - digit
      title: NoteMove
      type: object
    OfferChange:
      properties:
        offered:
          anyOf:
          - type: boolean
          - type: 'null'
          description: A set that is not offered is not listed, and starts no new
            game outside its packs.
        default:
          anyOf:
          - type: boolean
          - type: 'null'
          description: The default serves requests that name no set, and must be offered.
      title: OfferChange
      type: object
    OpenReset:
      description: A mailed password reset token that has not been used.
      properties:
        expires_at:
          format: date-time
          type: string
      required:
      - expires_at
      title: OpenReset
      type: object
    OwnPuzzle:
      description: |-
        `rating`, `level` and `technique` are set once it is `ready`, and `reason` if it is `rejected`.

        One that the techniques cannot finish has no `rating`, the top level and the technique `beyond`.
        A `rejected` puzzle without a `reason` met a fault of the server's. `detail` says either in words.
      properties:
        id:
          format: uuid
          type: string
        status:
          type: string
          x-extensible-enum:
          - pending
          - ready
          - rejected
          description: 'So far: `pending`, `ready`, `rejected`.'
        variant:
          type: string
        layout:
          $ref: '#/components/schemas/Layout'
        givens:
          type: string
        rating:
          anyOf:
          - type: number
          - type: 'null'
        level:
          anyOf:
          - type: integer
          - type: 'null'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - no_solution
            - multiple_solutions
            - too_hard
            - too_complex
            - other_solution
            description: 'So far: `no_solution`, `multiple_solutions`, `too_hard`,
              `too_complex`, `other_solution`.'
          - type: 'null'
        detail:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - id
      - status
      - variant
      - layout
      - givens
      - rating
      - level
      - technique
      - expected_seconds
      - reason
      - detail
      title: OwnPuzzle
      type: object
    OwnRank:
      description: '`above` and `below` hold up to three entries each, best first.
        Without an `entry` they are empty.'
      properties:
        entry:
          anyOf:
          - $ref: '#/components/schemas/LeaderboardEntry'
          - type: 'null'
        above:
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
          type: array
        below:
          items:
            $ref: '#/components/schemas/LeaderboardEntry'
          type: array
      required:
      - entry
      - above
      - below
      title: OwnRank
      type: object
    OwnRating:
      description: A rating starts at 1500, and is `provisional` until it rests on
        ten games.
      properties:
        rating:
          type: integer
        games:
          type: integer
        provisional:
          type: boolean
      required:
      - rating
      - games
      - provisional
      title: OwnRating
      type: object
    Pack:
      description: '`open` says whether it is within its times now, and `locked` whether
        you lack its `item`.'
      properties:
        id:
          format: uuid
          type: string
        title:
          type: string
        variants:
          items:
            type: string
          type: array
        ruleset:
          type: string
        rules_version:
          type: integer
        opens_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        closes_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        item:
          anyOf:
          - type: string
          - type: 'null'
        open:
          type: boolean
        locked:
          type: boolean
        puzzles:
          items:
            $ref: '#/components/schemas/PackProgress'
          type: array
      required:
      - id
      - title
      - variants
      - ruleset
      - rules_version
      - opens_at
      - closes_at
      - item
      - open
      - locked
      - puzzles
      title: Pack
      type: object
    PackChange:
      description: Fields that are left out stay as they are. Null removes a time
        or the item.
      properties:
        title:
          anyOf:
          - maxLength: 200
            minLength: 1
            type: string
          - type: 'null'
        ruleset:
          anyOf:
          - pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
            type: string
          - type: 'null'
          description: Games that start from now on are played by this set's present
            version.
        opens_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        closes_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        item:
          anyOf:
          - pattern: ^[A-Za-z0-9][A-Za-z0-9_.:-]{0,63}$
            type: string
          - type: 'null'
      title: PackChange
      type: object
    PackClosed:
      description: A pack's `closes_at` has passed, so no further result reaches its
        leaderboard.
      properties:
        pack_id:
          format: uuid
          type: string
        title:
          type: string
        closes_at:
          format: date-time
          type: string
      required:
      - pack_id
      - title
      - closes_at
      title: PackClosed
      type: object
    PackClosedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/PackClosed'
      required:
      - type
      - timestamp
      - data
      title: PackClosedEvent
      type: object
    PackClosedProblem:
      type: object
      description: This pack has not opened yet, or has closed.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: pack_closed
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    PackLockedProblem:
      type: object
      description: This pack is for players who hold its item.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: pack_locked
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    PackOrder:
      description: Puzzles for the workers to make.
      properties:
        min_seconds:
          anyOf:
          - maximum: 86400
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The least `expected_seconds`. Without any of these four bounds, and without a technique, the level's band
            applies.
        max_seconds:
          anyOf:
          - maximum: 86400
            minimum: 0
            type: integer
          - type: 'null'
        min_givens:
          anyOf:
          - maximum: 256
            minimum: 0
            type: integer
          - type: 'null'
        max_givens:
          anyOf:
          - maximum: 256
            minimum: 0
            type: integer
          - type: 'null'
        variant:
          anyOf:
          - maxLength: 20
            type: string
          - type: 'null'
          description: '`classic` by default.'
        level:
          anyOf:
          - maximum: 8
            minimum: 1
            type: integer
          - type: 'null'
          description: Required, unless there is a `technique`.
        count:
          maximum: 1000
          minimum: 1
          type: integer
        symmetry:
          anyOf:
          - enum:
            - none
            - rotational
            - mirror
            - diagonal
            type: string
          - type: 'null'
          description: How the givens lie. `none` by default.
        technique:
          anyOf:
          - maxLength: 40
            type: string
          - type: 'null'
          description: Each puzzle's hardest step. The pack fails if 50,000 puzzles
            in a row lack it.
      required:
      - count
      title: PackOrder
      type: object
    PackPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Pack'
          type: array
      required:
      - next
      - previous
      - results
      title: PackPage
      type: object
    PackProgress:
      description: |-
        One puzzle of a pack. A withdrawn one is left out, so find a puzzle by its `index`, not by its position.

        `game_id`, `score`, `end_reason` and `unranked_reason` are those of your first attempt, and null before it.
        `counted` says whether that score is in your total. `solved` is true once any of your attempts has solved the
        puzzle, and `running_game_id` is the oldest that has not ended.
      properties:
        index:
          type: integer
        variant:
          type: string
        level:
          type: integer
        expected_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        game_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        solved:
          type: boolean
        score:
          anyOf:
          - type: integer
          - type: 'null'
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - out_of_points
            - gave_up
            - timed_out
            - out_of_lives
            description: 'So far: `completed`, `out_of_points`, `gave_up`, `timed_out`,
              `out_of_lives`.'
          - type: 'null'
        unranked_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - chosen_puzzle
            - seen_before
            - too_fast
            - table
            - late
            - staff
            - early
            - offline
            - assisted
            - implausible
            description: 'So far: `chosen_puzzle`, `seen_before`, `too_fast`, `table`,
              `late`, `staff`, `early`, `offline`, `assisted`, `implausible`.'
          - type: 'null'
        counted:
          type: boolean
        running_game_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
      required:
      - index
      - variant
      - level
      - expected_seconds
      - game_id
      - solved
      - score
      - end_reason
      - unranked_reason
      - counted
      - running_game_id
      title: PackProgress
      type: object
    PasswordChange:
      properties:
        current_password:
          anyOf:
          - maxLength: 256
            type: string
          - type: 'null'
          description: Required. An account that has no password yet must have signed
            in within ten minutes instead.
        new_password:
          maxLength: 256
          type: string
      required:
      - new_password
      title: PasswordChange
      type: object
    PathStep:
      description: A step of the logical way through a puzzle. If it places a digit,
        `cell` and `digit` say which.
      properties:
        technique:
          type: string
        cells:
          items:
            type: integer
          type: array
        removes:
          items:
            $ref: '#/components/schemas/Removal'
          type: array
        text:
          type: string
        variant:
          anyOf:
          - type: string
          - type: 'null'
        pattern:
          items:
            type: integer
          type: array
        digits:
          items:
            type: integer
          type: array
        units:
          items:
            $ref: '#/components/schemas/Unit'
          type: array
        partners:
          items:
            type: integer
          type: array
        partner_digits:
          items:
            type: integer
          type: array
        links:
          items:
            $ref: '#/components/schemas/Link'
          type: array
        constraint:
          anyOf:
          - type: string
          - type: 'null'
        sum:
          anyOf:
          - type: integer
          - type: 'null'
        cell:
          anyOf:
          - type: integer
          - type: 'null'
        digit:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - technique
      - cells
      - removes
      - text
      - variant
      - pattern
      - digits
      - units
      - partners
      - partner_digits
      - links
      - constraint
      - sum
      - cell
      - digit
      title: PathStep
      type: object
    PauseMove:
      description: Stop the clock.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: pause
          type: string
      required:
      - id
      - level
      - type
      title: PauseMove
      type: object
    PlaceMove:
      description: Write a digit.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: place
          type: string
        cell:
          maximum: 255
          minimum: 0
          type: integer
        digit:
          maximum: 16
          minimum: 1
          type: integer
        clear_notes:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Also remove this digit's notes from the cells that it sees,
            as one step. It needs a rule set with `undo`.
      required:
      - id
      - level
      - type
      - cell
      - digit
      title: PlaceMove
      type: object
    Player:
      description: A user as other players see them.
      properties:
        id:
          format: uuid
          type: string
        username:
          type: string
      required:
      - id
      - username
      title: Player
      type: object
    PoolEmptyProblem:
      type: object
      description: There is no puzzle of this level yet. The workers have been asked
        for some.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 503
          maximum: 503
        code:
          type: string
          const: pool_empty
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    PoolLevel:
      description: |-
        The workers refill `stock` to `target`, or to `demand` if the keenest player needs more unseen puzzles.

        `error` says why they have stopped: the bounds cannot be met. Setting the target starts them again.
      properties:
        min_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        max_seconds:
          anyOf:
          - type: integer
          - type: 'null'
        min_givens:
          anyOf:
          - type: integer
          - type: 'null'
        max_givens:
          anyOf:
          - type: integer
          - type: 'null'
        variant:
          type: string
        level:
          type: integer
        stock:
          type: integer
        target:
          type: integer
        demand:
          type: integer
        symmetry:
          type: string
          x-extensible-enum:
          - none
          - rotational
          - mirror
          - diagonal
          description: 'So far: `none`, `rotational`, `mirror`, `diagonal`.'
        daily_symmetry:
          type: string
          x-extensible-enum:
          - none
          - rotational
          - mirror
          - diagonal
          description: 'So far: `none`, `rotational`, `mirror`, `diagonal`.'
        error:
          anyOf:
          - type: string
          - type: 'null'
      required:
      - min_seconds
      - max_seconds
      - min_givens
      - max_givens
      - variant
      - level
      - stock
      - target
      - demand
      - symmetry
      - daily_symmetry
      - error
      title: PoolLevel
      type: object
    PoolPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/PoolLevel'
          type: array
      required:
      - next
      - previous
      - results
      title: PoolPage
      type: object
    PoolTarget:
      properties:
        min_seconds:
          anyOf:
          - maximum: 86400
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The least `expected_seconds`. Without any of these four bounds, and without a technique, the level's band
            applies.
        max_seconds:
          anyOf:
          - maximum: 86400
            minimum: 0
            type: integer
          - type: 'null'
        min_givens:
          anyOf:
          - maximum: 256
            minimum: 0
            type: integer
          - type: 'null'
        max_givens:
          anyOf:
          - maximum: 256
            minimum: 0
            type: integer
          - type: 'null'
        variant:
          anyOf:
          - maxLength: 20
            type: string
          - type: 'null'
          description: As the parameter of this name, which it overrides.
        target:
          maximum: 10000000
          minimum: 0
          type: integer
        symmetry:
          anyOf:
          - enum:
            - none
            - rotational
            - mirror
            - diagonal
            type: string
          - type: 'null'
          description: Of the puzzles that refill the pool from now on. Left out,
            it stays as it is.
        daily_symmetry:
          anyOf:
          - enum:
            - none
            - rotational
            - mirror
            - diagonal
            type: string
          - type: 'null'
          description: Of the daily puzzles that are made from now on. Left out, it
            stays as it is.
      required:
      - target
      title: PoolTarget
      type: object
    PriceChanges:
      description: Null withdraws `undo` or a joker. A price that is left out stays.
      properties:
        correction:
          maximum: 1000000
          minimum: 0
          type: integer
        collision:
          maximum: 1000000
          minimum: 0
          type: integer
        mistake:
          maximum: 1000000
          minimum: 0
          type: integer
        undo:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
        tip:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
        variants:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
        coach:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
        reveal:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
        revive:
          anyOf:
          - maximum: 1000000
            minimum: 0
            type: integer
          - type: 'null'
      title: PriceChanges
      type: object
    PriceList:
      description: What each mistake and joker costs. Null means that it is not offered.
      properties:
        correction:
          type: integer
        collision:
          type: integer
        mistake:
          type: integer
        undo:
          anyOf:
          - type: integer
          - type: 'null'
        tip:
          anyOf:
          - type: integer
          - type: 'null'
        variants:
          anyOf:
          - type: integer
          - type: 'null'
        coach:
          anyOf:
          - type: integer
          - type: 'null'
        reveal:
          anyOf:
          - type: integer
          - type: 'null'
        revive:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - correction
      - collision
      - mistake
      - undo
      - tip
      - variants
      - coach
      - reveal
      - revive
      title: PriceList
      type: object
    Problem:
      type: object
      description: Any error. The fields after `detail` come with some codes only.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          x-extensible-enum:
          - rate_limited
          - unavailable
          - invalid
          - invalid_credentials
          - account_banned
          - too_large
          - unsupported_media_type
          - not_authenticated
          - last_way_in
          - invalid_id_token
          - already_registered
          - name_locked
          - not_found
          - id_reused
          - too_many_games
          - puzzle_in_play
          - pack_closed
          - pack_locked
          - variant_not_accepted
          - not_enough_items
          - repair_not_available
          - ruleset_not_offered
          - pool_empty
          - game_over
          - game_at_table
          - game_started
          - too_many_streams
          - wrong_level
          - collision_unresolved
          - joker_not_available
          - not_enough_points
          - cell_given
          - no_lives
          - move_limit
          - version_conflict
          - moves_lost
          - game_not_ended
          - reauthentication_required
          - too_many_blocks
          - forbidden
          - too_many_keys
          - too_many_friends
          - identity_taken
          - not_registered
          - ruleset_locked
          - webhook_disabled
          - too_many_secrets
          - too_many_tables
          - wrong_game
          - table_not_started
          - already_resigned
          - not_your_turn
          - wrong_phase
          - stone_required
          - stone_not_in_hand
          - do_rule
          - stone_not_playable
          - cells_not_adjacent
          - cell_occupied
          - stone_not_moved
          - sudoku_rule
          - must_place_stone
          - not_host
          - table_full
          - table_started
          - not_friends
          - removed_from_table
          - table_not_ended
          - not_enough_players
          description: 'So far: `rate_limited`, `unavailable`, `invalid`, `invalid_credentials`,
            `account_banned`, `too_large`, `unsupported_media_type`, `not_authenticated`,
            `last_way_in`, `invalid_id_token`, `already_registered`, `name_locked`,
            `not_found`, `id_reused`, `too_many_games`, `puzzle_in_play`, `pack_closed`,
            `pack_locked`, `variant_not_accepted`, `not_enough_items`, `repair_not_available`,
            `ruleset_not_offered`, `pool_empty`, `game_over`, `game_at_table`, `game_started`,
            `too_many_streams`, `wrong_level`, `collision_unresolved`, `joker_not_available`,
            `not_enough_points`, `cell_given`, `no_lives`, `move_limit`, `version_conflict`,
            `moves_lost`, `game_not_ended`, `reauthentication_required`, `too_many_blocks`,
            `forbidden`, `too_many_keys`, `too_many_friends`, `identity_taken`, `not_registered`,
            `ruleset_locked`, `webhook_disabled`, `too_many_secrets`, `too_many_tables`,
            `wrong_game`, `table_not_started`, `already_resigned`, `not_your_turn`,
            `wrong_phase`, `stone_required`, `stone_not_in_hand`, `do_rule`, `stone_not_playable`,
            `cells_not_adjacent`, `cell_occupied`, `stone_not_moved`, `sudoku_rule`,
            `must_place_stone`, `not_host`, `table_full`, `table_started`, `not_friends`,
            `removed_from_table`, `table_not_ended`, `not_enough_players`.'
        detail:
          type: string
        errors:
          additionalProperties:
            items:
              $ref: '#/components/schemas/FieldError'
            type: array
          type: object
        results:
          items:
            $ref: '#/components/schemas/MoveResult'
          type: array
        game:
          $ref: '#/components/schemas/Game'
        version:
          type: integer
        table:
          $ref: '#/components/schemas/Table'
        table_status:
          type: string
          x-extensible-enum:
          - waiting
          - playing
          - ended
          description: 'So far: `waiting`, `playing`, `ended`.'
      required:
      - type
      - title
      - status
      - code
      - detail
    Profile:
      description: '`ranked` is false while staff keep the player off the leaderboards.'
      properties:
        id:
          format: uuid
          type: string
        username:
          type: string
        is_guest:
          type: boolean
        has_password:
          type: boolean
        email:
          anyOf:
          - type: string
          - type: 'null'
        time_zone:
          type: string
        is_staff:
          type: boolean
        ranked:
          type: boolean
        created_at:
          format: date-time
          type: string
      required:
      - id
      - username
      - is_guest
      - has_password
      - email
      - time_zone
      - is_staff
      - ranked
      - created_at
      title: Profile
      type: object
    ProfileChange:
      properties:
        time_zone:
          anyOf:
          - maxLength: 64
            type: string
          - type: 'null'
          description: It decides when a day's free uses return, and nothing else.
        username:
          anyOf:
          - description: 2 to 40 characters, unique whatever their case.
            maxLength: 200
            type: string
          - type: 'null'
        email:
          anyOf:
          - maxLength: 254
            type: string
          - type: 'null'
          description: An empty string or null removes the address.
        current_password:
          anyOf:
          - maxLength: 256
            type: string
          - type: 'null'
          description: Needed to change an account's address, unless this device has
            signed in within ten minutes.
      title: ProfileChange
      type: object
    Purchase:
      description: '`result` is what the board showed as `coach`, `tip` or `candidates`,
        or the digit that was revealed.'
      properties:
        id:
          format: uuid
          type: string
        seq:
          type: integer
        level:
          type: integer
        joker:
          type: string
          x-extensible-enum:
          - tip
          - variants
          - coach
          - reveal
          - revive
          description: 'So far: `tip`, `variants`, `coach`, `reveal`, `revive`.'
        cost:
          type: integer
        result:
          anyOf:
          - $ref: '#/components/schemas/Coach'
          - $ref: '#/components/schemas/Tip'
          - additionalProperties:
              items:
                type: integer
              type: array
            type: object
          - $ref: '#/components/schemas/Reveal'
          - $ref: '#/components/schemas/Revival'
          allOf:
          - $ref: '#/components/schemas/AnyObject'
      required:
      - id
      - seq
      - level
      - joker
      - cost
      - result
      title: Purchase
      type: object
    PurchasePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Purchase'
          type: array
      required:
      - next
      - previous
      - results
      title: PurchasePage
      type: object
    PuzzleInPlayProblem:
      type: object
      description: 'This would give away digits of a puzzle that you have in play:
        in a running game, or in a race that goes on.'
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: puzzle_in_play
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    PuzzleObject:
      description: A puzzle of any kind. With `givens` alone, it is a classic one.
      properties:
        givens:
          anyOf:
          - maxLength: 256
            type: string
          - type: 'null'
          description: 'A sign for each cell, row by row: `0` or `.` for an empty
            one, `1` to `9`, and `A` to `G` for 10 to 16.'
        size:
          anyOf:
          - type: integer
          - type: 'null'
          description: 4, 6, 8, 9, 12 or 16. 9 by default.
        regions:
          anyOf:
          - type: string
          - type: 'null'
          description: A grid of region numbers from 1, in place of the boxes.
        constraints:
          anyOf:
          - items:
              $ref: '#/components/schemas/NewConstraint'
            type: array
          - type: 'null'
      title: PuzzleObject
      type: object
    RateLimitedProblem:
      type: object
      description: Too many requests. Try again after `Retry-After` seconds.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 429
          maximum: 429
        code:
          type: string
          const: rate_limited
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Ratings:
      properties:
        sudoku:
          $ref: '#/components/schemas/OwnRating'
        dominoes:
          $ref: '#/components/schemas/OwnRating'
      required:
      - sudoku
      - dominoes
      title: Ratings
      type: object
    ReauthenticationRequiredProblem:
      type: object
      description: This changes how the account is entered. Send `current_password`,
        or sign in again first.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 403
          maximum: 403
        code:
          type: string
          const: reauthentication_required
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Receipt:
      description: A purchase, and the game as it is now.
      properties:
        id:
          format: uuid
          type: string
        seq:
          type: integer
        level:
          type: integer
        joker:
          type: string
          x-extensible-enum:
          - tip
          - variants
          - coach
          - reveal
          - revive
          description: 'So far: `tip`, `variants`, `coach`, `reveal`, `revive`.'
        cost:
          type: integer
        result:
          anyOf:
          - $ref: '#/components/schemas/Coach'
          - $ref: '#/components/schemas/Tip'
          - additionalProperties:
              items:
                type: integer
              type: array
            type: object
          - $ref: '#/components/schemas/Reveal'
          - $ref: '#/components/schemas/Revival'
          allOf:
          - $ref: '#/components/schemas/AnyObject'
        game:
          $ref: '#/components/schemas/Game'
      required:
      - id
      - seq
      - level
      - joker
      - cost
      - result
      - game
      title: Receipt
      type: object
    ReceivedReport:
      description: 'What a player may know of a report on them: nothing that tells
        who made it.'
      properties:
        reason:
          type: string
          x-extensible-enum:
          - name
          - cheating
          - other
          description: 'So far: `name`, `cheating`, `other`.'
        status:
          type: string
          x-extensible-enum:
          - open
          - upheld
          - dismissed
          description: 'So far: `open`, `upheld`, `dismissed`.'
        created_at:
          format: date-time
          type: string
      required:
      - reason
      - status
      - created_at
      title: ReceivedReport
      type: object
    Redelivered:
      description: '`count` is at most 1,000. With `more`, a worker goes on with the
        others.'
      properties:
        count:
          type: integer
        more:
          type: boolean
      required:
      - count
      - more
      title: Redelivered
      type: object
    RedoMove:
      description: Repeat the last step that was undone, for free.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: redo
          type: string
      required:
      - id
      - level
      - type
      title: RedoMove
      type: object
    Registration:
      properties:
        username:
          description: 2 to 40 characters, unique whatever their case.
          maxLength: 200
          type: string
        password:
          description: At least 8 characters, and not a common one.
          maxLength: 256
          type: string
        email:
          anyOf:
          - maxLength: 254
            type: string
          - type: 'null'
          description: Used only to reset the password.
        device_key:
          anyOf:
          - description: A random secret that the device keeps. Once it has signed
              in, others' guesses cannot lock it out.
            maxLength: 200
            minLength: 16
            type: string
          - type: 'null'
      required:
      - username
      - password
      title: Registration
      type: object
    Remark:
      description: An entry of an imported file that was not stored.
      properties:
        line:
          type: integer
        reason:
          type: string
          x-extensible-enum:
          - no_solution
          - multiple_solutions
          - too_hard
          - too_complex
          - other_solution
          - unreadable
          - full_grid
          - withdrawn
          - duplicate
          - custom
          description: 'So far: `no_solution`, `multiple_solutions`, `too_hard`, `too_complex`,
            `other_solution`, `unreadable`, `full_grid`, `withdrawn`, `duplicate`,
            `custom`.'
        detail:
          type: string
      required:
      - line
      - reason
      - detail
      title: Remark
      type: object
    RemarkPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Remark'
          type: array
      required:
      - next
      - previous
      - results
      title: RemarkPage
      type: object
    Removal:
      description: A candidate that a step rules out.
      properties:
        cell:
          type: integer
        digit:
          type: integer
      required:
      - cell
      - digit
      title: Removal
      type: object
    RemovedFromTableProblem:
      type: object
      description: The host has removed this player from the table. Only the host's
        invitation lets them back in.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 403
          maximum: 403
        code:
          type: string
          const: removed_from_table
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    RepairNotAvailableProblem:
      type: object
      description: The rule set sells no repair, the date lies more than seven days
        back, or it counts for the streak already.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: repair_not_available
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Report:
      description: A report on the player `user_id`.
      properties:
        reason:
          type: string
          x-extensible-enum:
          - name
          - cheating
          - other
          description: 'So far: `name`, `cheating`, `other`.'
        status:
          type: string
          x-extensible-enum:
          - open
          - upheld
          - dismissed
          description: 'So far: `open`, `upheld`, `dismissed`.'
        created_at:
          format: date-time
          type: string
        id:
          format: uuid
          type: string
        user_id:
          format: uuid
          type: string
        text:
          type: string
      required:
      - reason
      - status
      - created_at
      - id
      - user_id
      - text
      title: Report
      type: object
    ReportCreated:
      description: A player has reported `user_id`.
      properties:
        report_id:
          format: uuid
          type: string
        user_id:
          format: uuid
          type: string
        reason:
          type: string
      required:
      - report_id
      - user_id
      - reason
      title: ReportCreated
      type: object
    ReportCreatedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/ReportCreated'
      required:
      - type
      - timestamp
      - data
      title: ReportCreatedEvent
      type: object
    ReportModeration:
      properties:
        status:
          enum:
          - open
          - upheld
          - dismissed
          type: string
      required:
      - status
      title: ReportModeration
      type: object
    ResetAccount:
      description: The account whose password a mailed token sets.
      properties:
        user:
          $ref: '#/components/schemas/Player'
      required:
      - user
      title: ResetAccount
      type: object
    ResetCheck:
      properties:
        token:
          description: From the mail.
          maxLength: 200
          type: string
      required:
      - token
      title: ResetCheck
      type: object
    ResetConfirmation:
      properties:
        token:
          description: From the mail.
          maxLength: 200
          type: string
        password:
          maxLength: 256
          type: string
        device_key:
          anyOf:
          - description: A random secret that the device keeps. Once it has signed
              in, others' guesses cannot lock it out.
            maxLength: 200
            minLength: 16
            type: string
          - type: 'null'
      required:
      - token
      - password
      title: ResetConfirmation
      type: object
    ResetRequest:
      properties:
        email:
          maxLength: 254
          type: string
      required:
      - email
      title: ResetRequest
      type: object
    RestartMove:
      description: Empty the level's digits and notes, at the price of `undo`. Revealed
        digits, the clock and the lives stay.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: restart
          type: string
      required:
      - id
      - level
      - type
      title: RestartMove
      type: object
    ResumeMove:
      description: Start the clock again.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: resume
          type: string
      required:
      - id
      - level
      - type
      title: ResumeMove
      type: object
    Reveal:
      description: What the reveal joker wrote.
      properties:
        cell:
          type: integer
        digit:
          type: integer
      required:
      - cell
      - digit
      title: Reveal
      type: object
    Review:
      properties:
        levels:
          items:
            $ref: '#/components/schemas/LevelReview'
          type: array
      required:
      - levels
      title: Review
      type: object
    Revival:
      description: What the revive joker gave.
      properties:
        lives:
          type: integer
      required:
      - lives
      title: Revival
      type: object
    RuleBook:
      description: |-
        One version of a rule set, and the server's limits.

        `items` maps a use to the item that it takes from the wallet, beside its price, and `free` to how often it takes
        none. `lives` and `revives` are for each level. `offered` and `default` hold for the set as it is now.
      properties:
        ruleset:
          type: string
        rules_version:
          type: integer
        points_per_level:
          type: integer
        prices:
          $ref: '#/components/schemas/PriceList'
        items:
          additionalProperties:
            type: string
          type: object
        free:
          additionalProperties:
            $ref: '#/components/schemas/FreeUses'
          type: object
        revives:
          type: integer
        offered:
          type: boolean
        default:
          type: boolean
        show_mistakes:
          type: boolean
        lives:
          anyOf:
          - type: integer
          - type: 'null'
        collision_blocks:
          type: boolean
        lose_at_zero:
          type: boolean
        offline_apart:
          type: boolean
        levels:
          items:
            $ref: '#/components/schemas/LevelPoints'
          type: array
        speed_bonus:
          $ref: '#/components/schemas/SpeedBonus'
        limits:
          $ref: '#/components/schemas/Limits'
      required:
      - ruleset
      - rules_version
      - points_per_level
      - prices
      - items
      - free
      - revives
      - offered
      - default
      - show_mistakes
      - lives
      - collision_blocks
      - lose_at_zero
      - offline_apart
      - levels
      - speed_bonus
      - limits
      title: RuleBook
      type: object
    RuleBookPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/RuleBook'
          type: array
      required:
      - next
      - previous
      - results
      title: RuleBookPage
      type: object
    RuleSetChanges:
      description: A field that is left out comes from `based_on`, or else from the
        set's last version, or else from `classic`.
      properties:
        based_on:
          anyOf:
          - pattern: ^[a-z0-9][a-z0-9_-]{0,39}$
            type: string
          - type: 'null'
        points_per_level:
          maximum: 100000
          minimum: 1
          type: integer
        prices:
          $ref: '#/components/schemas/PriceChanges'
        items:
          $ref: '#/components/schemas/JokerItems'
        free:
          $ref: '#/components/schemas/Allowances'
        revives:
          description: How often `revive` is sold in a level.
          maximum: 100
          minimum: 1
          type: integer
        show_mistakes:
          type: boolean
        lives:
          anyOf:
          - maximum: 100
            minimum: 1
            type: integer
          - type: 'null'
          description: For each level. With none, which is null, there is no limit.
        collision_blocks:
          description: Play goes on only once a collision is resolved.
          type: boolean
        lose_at_zero:
          description: A game is lost when its points run out.
          type: boolean
        offline_apart:
          description: Offline games have leaderboards of their own.
          type: boolean
      title: RuleSetChanges
      type: object
    RulesetLockedProblem:
      type: object
      description: '`classic` is the published game, and cannot be changed. Make a
        set of your own that is `based_on` it.'
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: ruleset_locked
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    RulesetNotOfferedProblem:
      type: object
      description: This rule set starts no new games. GET /rulesets lists those that
        do.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: ruleset_not_offered
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    SeatPlace:
      description: '`user_id` is null for a computer, a free seat and a deleted player.'
      properties:
        user_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        place:
          anyOf:
          - type: integer
          - type: 'null'
        won:
          type: boolean
      required:
      - user_id
      - place
      - won
      title: SeatPlace
      type: object
    SeenPuzzle:
      properties:
        puzzle_id:
          format: uuid
          type: string
        variant:
          type: string
        level:
          type: integer
      required:
      - puzzle_id
      - variant
      - level
      title: SeenPuzzle
      type: object
    SignedIn:
      description: |-
        The token lasts until it is revoked, and cannot be read again.

        `unranked_games` have just lost their place on the leaderboards, because the guest and the account had both played
        their puzzle. Tell the player.
      properties:
        token:
          type: string
        user:
          $ref: '#/components/schemas/SignedInUser'
        unranked_games:
          items:
            format: uuid
            type: string
          type: array
      required:
      - token
      - user
      - unranked_games
      title: SignedIn
      type: object
    SignedInUser:
      properties:
        id:
          format: uuid
          type: string
        username:
          type: string
        is_guest:
          type: boolean
      required:
      - id
      - username
      - is_guest
      title: SignedInUser
      type: object
    SolvedPace:
      description: A solved game's time over its expected time.
      properties:
        game_id:
          format: uuid
          type: string
        ended_at:
          format: date-time
          type: string
        pace:
          type: number
      required:
      - game_id
      - ended_at
      - pace
      title: SolvedPace
      type: object
    SpeedBonus:
      description: A `flawless` campaign, which has all `needs_points`, earns `dividend
        // (offset_seconds + whole seconds)`.
      properties:
        needs_points:
          type: integer
        dividend:
          type: integer
        offset_seconds:
          type: integer
      required:
      - needs_points
      - dividend
      - offset_seconds
      title: SpeedBonus
      type: object
    Stats:
      description: '`pace` is the median of the last ten in `pace_history`, or null
        before there are three. Below 1 is fast.'
      properties:
        pace:
          anyOf:
          - type: number
          - type: 'null'
        pace_history:
          items:
            $ref: '#/components/schemas/SolvedPace'
          type: array
        levels:
          items:
            $ref: '#/components/schemas/LevelStats'
          type: array
        daily_streak:
          $ref: '#/components/schemas/DailyStreak'
        tables:
          $ref: '#/components/schemas/TableStats'
      required:
      - pace
      - pace_history
      - levels
      - daily_streak
      - tables
      title: Stats
      type: object
    Step:
      description: |-
        One deduction: the cells to highlight, the candidates that it rules out, and its sentences.

        The other fields are the data from which `text` is worded. docs/languages.md says what they hold for each technique.
      properties:
        technique:
          type: string
        cells:
          items:
            type: integer
          type: array
        removes:
          items:
            $ref: '#/components/schemas/Removal'
          type: array
        text:
          type: string
        variant:
          anyOf:
          - type: string
          - type: 'null'
        pattern:
          items:
            type: integer
          type: array
        digits:
          items:
            type: integer
          type: array
        units:
          items:
            $ref: '#/components/schemas/Unit'
          type: array
        partners:
          items:
            type: integer
          type: array
        partner_digits:
          items:
            type: integer
          type: array
        links:
          items:
            $ref: '#/components/schemas/Link'
          type: array
        constraint:
          anyOf:
          - type: string
          - type: 'null'
        sum:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - technique
      - cells
      - removes
      - text
      - variant
      - pattern
      - digits
      - units
      - partners
      - partner_digits
      - links
      - constraint
      - sum
      title: Step
      type: object
    StoneNotInHandProblem:
      type: object
      description: That stone is not in your hand. A stone is written `[low, high]`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: stone_not_in_hand
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    StoneNotMovedProblem:
      type: object
      description: A moved stone must end up on other cells, or turned round.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: stone_not_moved
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    StoneNotPlayableProblem:
      type: object
      description: This roll does not allow that stone. A stone is written `[low,
        high]`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: stone_not_playable
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    StoneRequiredProblem:
      type: object
      description: You hold a stone that may be named, so you must name one.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: stone_required
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    SudokuRuleProblem:
      type: object
      description: A number would stand twice in a row, column or box.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: sudoku_rule
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    Table:
      description: |-
        A table as the caller sees it. `version` rises with every visible change.

        `deadline_at` is when a race ends, or the time of the person in turn. `state` is for dominoes, and `choices` only
        for the player in turn. The game is a stalemate when `state.idle_turns` reaches `stalemate_turns`. `ruleset` and
        `rules_version` are for a race. After its end, `decided_by` names the rule that put the first before the second.

        A `matched` table has no host, whatever `host_seat` says, and its `code` lets nobody in. While it waits,
        `deadline_at` is when a computer takes the free seat. If it ends with `moved_to`, the game is at that table.
      properties:
        id:
          format: uuid
          type: string
        code:
          type: string
        game:
          type: string
          x-extensible-enum:
          - sudoku
          - dominoes
          description: 'So far: `sudoku`, `dominoes`.'
        variant:
          anyOf:
          - type: string
          - type: 'null'
        level:
          anyOf:
          - type: integer
          - type: 'null'
        ruleset:
          anyOf:
          - type: string
          - type: 'null'
        rules_version:
          anyOf:
          - type: integer
          - type: 'null'
        options:
          $ref: '#/components/schemas/TableOptions'
        status:
          type: string
          x-extensible-enum:
          - waiting
          - playing
          - ended
          description: 'So far: `waiting`, `playing`, `ended`.'
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - finished
            - abandoned
            - idle
            description: 'So far: `finished`, `abandoned`, `idle`.'
          - type: 'null'
        decided_by:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - points
            - time
            - right_digits
            - gave_up
            - gone
            - tie
            description: 'So far: `completed`, `points`, `time`, `right_digits`, `gave_up`,
              `gone`, `tie`.'
          - type: 'null'
        version:
          type: integer
        host_seat:
          type: integer
        my_seat:
          anyOf:
          - type: integer
          - type: 'null'
        my_game_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        started_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        deadline_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        rematch_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        matched:
          type: boolean
        moved_to:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        events_url:
          type: string
        seats:
          items:
            $ref: '#/components/schemas/TableSeat'
          type: array
        state:
          anyOf:
          - $ref: '#/components/schemas/DominoState'
          - type: 'null'
        choices:
          anyOf:
          - $ref: '#/components/schemas/DominoChoices'
          - type: 'null'
        stalemate_turns:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - id
      - code
      - game
      - variant
      - level
      - ruleset
      - rules_version
      - options
      - status
      - end_reason
      - decided_by
      - version
      - host_seat
      - my_seat
      - my_game_id
      - created_at
      - started_at
      - ended_at
      - deadline_at
      - rematch_id
      - matched
      - moved_to
      - events_url
      - seats
      - state
      - choices
      - stalemate_turns
      title: Table
      type: object
    TableAction:
      description: |-
        A logged action, with the dice of a roll. `version` is the table's first that shows it.

        `by` is `computer` also for a turn played for a silent person, and `server` when silence has resigned them.
      properties:
        id:
          format: uuid
          type: string
        seq:
          type: integer
        seat:
          type: integer
        by:
          type: string
          x-extensible-enum:
          - person
          - computer
          - server
          description: 'So far: `person`, `computer`, `server`.'
        action:
          oneOf:
          - $ref: '#/components/schemas/DominoRoll'
          - $ref: '#/components/schemas/DominoPlace'
          - $ref: '#/components/schemas/DominoEndRoll'
          - $ref: '#/components/schemas/DominoResign'
          - $ref: '#/components/schemas/UnknownTableActionAction'
          allOf:
          - $ref: '#/components/schemas/TableActionAction'
          discriminator:
            propertyName: type
            mapping:
              roll: '#/components/schemas/DominoRoll'
              place: '#/components/schemas/DominoPlace'
              end_roll: '#/components/schemas/DominoEndRoll'
              resign: '#/components/schemas/DominoResign'
              unlisted: '#/components/schemas/UnknownTableActionAction'
        dice:
          anyOf:
          - items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 3
            minItems: 3
            type: array
          - type: 'null'
        version:
          type: integer
        at:
          format: date-time
          type: string
      required:
      - id
      - seq
      - seat
      - by
      - action
      - dice
      - version
      - at
      title: TableAction
      type: object
    TableActionAction:
      type: object
      description: The fields of every `type`. Each uses only some.
      properties:
        type:
          type: string
          x-extensible-enum:
          - roll
          - place
          - end_roll
          - resign
          description: 'So far: `roll`, `place`, `end_roll`, `resign`.'
        stone:
          anyOf:
          - items:
              maximum: 9
              minimum: 1
              type: integer
            maxItems: 2
            minItems: 2
            type: array
          - type: 'null'
        cells:
          items:
            maximum: 80
            minimum: 0
            type: integer
          maxItems: 2
          minItems: 2
          type: array
          description: The low number's cell, then the high number's.
      required:
      - type
    TableActionPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/TableAction'
          type: array
      required:
      - next
      - previous
      - results
      title: TableActionPage
      type: object
    TableCode:
      properties:
        code:
          description: Case, spaces and hyphens do not matter.
          maxLength: 64
          minLength: 1
          type: string
      required:
      - code
      title: TableCode
      type: object
    TableEnded:
      description: A table has ended, whether it was played or closed before its start.
      properties:
        table_id:
          format: uuid
          type: string
        game:
          type: string
        end_reason:
          type: string
        seats:
          items:
            $ref: '#/components/schemas/SeatPlace'
          type: array
      required:
      - table_id
      - game
      - end_reason
      - seats
      title: TableEnded
      type: object
    TableEndedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/TableEnded'
      required:
      - type
      - timestamp
      - data
      title: TableEndedEvent
      type: object
    TableExport:
      description: A table at which the user sits, with the actions of their seat.
      properties:
        id:
          format: uuid
          type: string
        game:
          type: string
          x-extensible-enum:
          - sudoku
          - dominoes
          description: 'So far: `sudoku`, `dominoes`.'
        level:
          anyOf:
          - type: integer
          - type: 'null'
        ruleset:
          anyOf:
          - type: string
          - type: 'null'
        options:
          $ref: '#/components/schemas/TableOptions'
        status:
          type: string
          x-extensible-enum:
          - waiting
          - playing
          - ended
          description: 'So far: `waiting`, `playing`, `ended`.'
        created_at:
          format: date-time
          type: string
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        game_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        seat:
          $ref: '#/components/schemas/TableSeat'
        actions:
          items:
            $ref: '#/components/schemas/TableAction'
          type: array
      required:
      - id
      - game
      - level
      - ruleset
      - options
      - status
      - created_at
      - ended_at
      - game_id
      - seat
      - actions
      title: TableExport
      type: object
    TableFullProblem:
      type: object
      description: Every seat is taken.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: table_full
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TableNotEndedProblem:
      type: object
      description: A table has a rematch once it has ended.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: table_not_ended
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TableNotStartedProblem:
      type: object
      description: The host has not started the table yet.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: table_not_started
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TableOptions:
      description: Every option, with its default filled in. A game ignores the other's.
      properties:
        public:
          type: boolean
        grace_seconds:
          type: integer
        turn_seconds:
          type: integer
        enclosure:
          type: boolean
        computer_speed:
          type: integer
      required:
      - public
      - grace_seconds
      - turn_seconds
      - enclosure
      - computer_speed
      title: TableOptions
      type: object
    TablePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Table'
          type: array
      required:
      - next
      - previous
      - results
      title: TablePage
      type: object
    TableRecord:
      description: Games that were started and have ended.
      properties:
        played:
          type: integer
        won:
          type: integer
      required:
      - played
      - won
      title: TableRecord
      type: object
    TableSeat:
      description: |-
        At a waiting table, a seat with neither `user` nor `computer` is free.

        `present` is false for a seat that is free or was left, while a rematch keeps it for someone who has not come,
        and while its player has gone from a running game. It stays false if the game ends meanwhile.

        `points` are a race's points, or the tiles caught. `filled`, `end_reason` and `elapsed_ms` tell of a race's game,
        the last two once it has ended. `place` is set when the table ends, and may be shared. A race's `right_digits`
        are told only then. `silent_turns` counts the domino turns in a row that a computer has played for this person.

        At a rated table, `rating` is the player's before the game, and `rating_change` is set when it ends. If the
        game turns out not to count, both are null from then on.
      properties:
        seat:
          type: integer
        user:
          anyOf:
          - $ref: '#/components/schemas/Player'
          - type: 'null'
        computer:
          anyOf:
          - type: string
            x-extensible-enum:
            - easy
            - medium
            - hard
            description: 'So far: `easy`, `medium`, `hard`.'
          - type: 'null'
        left:
          type: boolean
        present:
          type: boolean
        filled:
          anyOf:
          - type: integer
          - type: 'null'
        right_digits:
          anyOf:
          - type: integer
          - type: 'null'
        points:
          anyOf:
          - type: integer
          - type: 'null'
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - out_of_points
            - gave_up
            - timed_out
            - out_of_lives
            description: 'So far: `completed`, `out_of_points`, `gave_up`, `timed_out`,
              `out_of_lives`.'
          - type: 'null'
        elapsed_ms:
          anyOf:
          - type: integer
          - type: 'null'
        place:
          anyOf:
          - type: integer
          - type: 'null'
        silent_turns:
          type: integer
        rating:
          anyOf:
          - type: integer
          - type: 'null'
        rating_change:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - seat
      - user
      - computer
      - left
      - present
      - filled
      - right_digits
      - points
      - end_reason
      - elapsed_ms
      - place
      - silent_turns
      - rating
      - rating_change
      title: TableSeat
      type: object
    TableStartedProblem:
      type: object
      description: The table has started, or has ended. `table_status` says which.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: table_started
        detail:
          type: string
        table_status:
          type: string
          x-extensible-enum:
          - waiting
          - playing
          - ended
          description: 'So far: `waiting`, `playing`, `ended`.'
      required:
      - type
      - title
      - status
      - code
      - detail
      - table_status
    TableStats:
      properties:
        sudoku:
          $ref: '#/components/schemas/TableRecord'
        dominoes:
          $ref: '#/components/schemas/TableRecord'
      required:
      - sudoku
      - dominoes
      title: TableStats
      type: object
    TableVersionConflictProblem:
      type: object
      description: The table is not at this `version`. Nothing was applied; decide
        again on `table`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: version_conflict
        detail:
          type: string
        table:
          $ref: '#/components/schemas/Table'
      required:
      - type
      - title
      - status
      - code
      - detail
      - table
    Technique:
      description: '`level` is that of most puzzles whose hardest step this is. With
        `practice`, a single game can ask for one.'
      properties:
        technique:
          type: string
        level:
          type: integer
        name:
          type: string
        text:
          type: string
        practice:
          type: boolean
        example:
          anyOf:
          - $ref: '#/components/schemas/TechniqueExample'
          - type: 'null'
      required:
      - technique
      - level
      - name
      - text
      - practice
      - example
      title: Technique
      type: object
    TechniqueExample:
      description: A position in a real puzzle, and its next step. `candidates` has
        each cell's digits before that step.
      properties:
        grid:
          type: string
        candidates:
          items:
            type: string
          type: array
        step:
          $ref: '#/components/schemas/ExampleStep'
      required:
      - grid
      - candidates
      - step
      title: TechniqueExample
      type: object
    TechniquePage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Technique'
          type: array
      required:
      - next
      - previous
      - results
      title: TechniquePage
      type: object
    Tip:
      description: 'What the tip joker shows: a cell in which only one digit fits,
        or null if there is none.'
      properties:
        cell:
          anyOf:
          - type: integer
          - type: 'null'
      required:
      - cell
      title: Tip
      type: object
    TooLargeProblem:
      type: object
      description: The body is too large.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 413
          maximum: 413
        code:
          type: string
          const: too_large
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManyBlocksProblem:
      type: object
      description: The player has blocked as many as are allowed. Lift a block.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: too_many_blocks
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManyFriendsProblem:
      type: object
      description: One of the two has as many friends as are allowed.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: too_many_friends
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManyGamesProblem:
      type: object
      description: The player has as many running games, or unstarted offline ones,
        as `/rules` allows. Finish or give up some.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: too_many_games
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManyKeysProblem:
      type: object
      description: The player has as many keys as are allowed. Delete one.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: too_many_keys
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManySecretsProblem:
      type: object
      description: Ten secrets sign for this webhook. Wait until the oldest has had
        its day.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: too_many_secrets
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManyStreamsProblem:
      type: object
      description: The user, or this server, has too many open streams. Close one,
        or try again after `Retry-After` seconds.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 429
          maximum: 429
        code:
          type: string
          const: too_many_streams
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    TooManyTablesProblem:
      type: object
      description: The player sits at as many waiting and playing tables as are allowed.
        Leave one.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: too_many_tables
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    UnavailableProblem:
      type: object
      description: The database is away. Send the same request again after `Retry-After`
        seconds.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 503
          maximum: 503
        code:
          type: string
          const: unavailable
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    UndoMove:
      description: Take back this level's last write or note, if the rule set offers
        that.
      properties:
        id:
          description: Made by the client, and unique within the game.
          format: uuid
          type: string
        level:
          description: The level that the client believes it is on.
          maximum: 8
          minimum: 1
          type: integer
        elapsed_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time at this move. It may raise the game's clock,
            up to the game's age, and never lowers it.
        took_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: |-
            The playing time since this device's move before. An offline game adds it to its clock in place of `elapsed_ms`,
            so the times of two devices add up. Like the next two, it is no part of the move's identity.
        counted_ms:
          anyOf:
          - maximum: 9007199254740991
            minimum: 0
            type: integer
          - type: 'null'
          description: The playing time to count in place of either, for an app that
            adds up the devices' times itself.
        offline:
          anyOf:
          - type: boolean
          - type: 'null'
          description: |-
            It was played without a connection. If it is new and the server's clock has run on since, the game turns
            offline before the batch, where it can.
        type:
          const: undo
          type: string
        undoes:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
          description: |-
            The move that the player means: the last of `board.history_ids`, or the nil UUID if that is empty. If another
            step is the last by then, this is refused as `history_changed`.
      required:
      - id
      - level
      - type
      title: UndoMove
      type: object
    Unit:
      description: |-
        Cells that hold each digit once. `index` counts from 0: from the top, from the left, in
        reading order, or for a region as its number less 1.

        A classic game has only rows, columns and boxes.
      properties:
        kind:
          type: string
          x-extensible-enum:
          - row
          - column
          - box
          - region
          - diagonal
          - window
          description: 'So far: `row`, `column`, `box`, `region`, `diagonal`, `window`.'
        index:
          type: integer
      required:
      - kind
      - index
      title: Unit
      type: object
    UnknownProblem:
      type: object
      description: Its `code` is newer than this spec.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
        code:
          type: string
          not:
            enum:
            - rate_limited
            - unavailable
            - invalid
            - invalid_credentials
            - account_banned
            - too_large
            - unsupported_media_type
            - not_authenticated
            - last_way_in
            - invalid_id_token
            - already_registered
            - name_locked
            - not_found
            - id_reused
            - too_many_games
            - puzzle_in_play
            - pack_closed
            - pack_locked
            - variant_not_accepted
            - not_enough_items
            - repair_not_available
            - ruleset_not_offered
            - pool_empty
            - game_over
            - game_at_table
            - game_started
            - too_many_streams
            - wrong_level
            - collision_unresolved
            - joker_not_available
            - not_enough_points
            - cell_given
            - no_lives
            - move_limit
            - version_conflict
            - moves_lost
            - game_not_ended
            - reauthentication_required
            - too_many_blocks
            - forbidden
            - too_many_keys
            - too_many_friends
            - identity_taken
            - not_registered
            - ruleset_locked
            - webhook_disabled
            - too_many_secrets
            - too_many_tables
            - wrong_game
            - table_not_started
            - already_resigned
            - not_your_turn
            - wrong_phase
            - stone_required
            - stone_not_in_hand
            - do_rule
            - stone_not_playable
            - cells_not_adjacent
            - cell_occupied
            - stone_not_moved
            - sudoku_rule
            - must_place_stone
            - not_host
            - table_full
            - table_started
            - not_friends
            - removed_from_table
            - table_not_ended
            - not_enough_players
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
      x-fallback: true
    UnknownTableActionAction:
      type: object
      description: Its `type` is newer than this spec.
      properties:
        type:
          type: string
          not:
            enum:
            - roll
            - place
            - end_roll
            - resign
      required:
      - type
      x-fallback: true
    UnsupportedMediaTypeProblem:
      type: object
      description: 'Send the body with `Content-Type: application/json`.'
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 415
          maximum: 415
        code:
          type: string
          const: unsupported_media_type
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    UserChanged:
      description: A user has registered, has another name or address, or was banned,
        unranked or restored.
      properties:
        user_id:
          format: uuid
          type: string
        username:
          type: string
        is_guest:
          type: boolean
        ranked:
          type: boolean
        banned:
          type: boolean
      required:
      - user_id
      - username
      - is_guest
      - ranked
      - banned
      title: UserChanged
      type: object
    UserChangedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/UserChanged'
      required:
      - type
      - timestamp
      - data
      title: UserChangedEvent
      type: object
    UserCreated:
      description: There is a new guest or account. A guest who registers is no new
        user.
      properties:
        user_id:
          format: uuid
          type: string
        is_guest:
          type: boolean
      required:
      - user_id
      - is_guest
      title: UserCreated
      type: object
    UserCreatedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/UserCreated'
      required:
      - type
      - timestamp
      - data
      title: UserCreatedEvent
      type: object
    UserDeleted:
      description: A player has deleted their account, or an unused guest has been
        removed.
      properties:
        user_id:
          format: uuid
          type: string
      required:
      - user_id
      title: UserDeleted
      type: object
    UserDeletedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/UserDeleted'
      required:
      - type
      - timestamp
      - data
      title: UserDeletedEvent
      type: object
    UserGame:
      description: '`user_id` is null for a computer. `events_url` opens no stream.'
      properties:
        id:
          format: uuid
          type: string
        mode:
          type: string
          x-extensible-enum:
          - campaign
          - single
          - daily
          - table
          - pack
          description: 'So far: `campaign`, `single`, `daily`, `table`, `pack`.'
        variant:
          type: string
        offline:
          type: boolean
        stocked_by:
          anyOf:
          - type: string
          - type: 'null'
        date:
          anyOf:
          - format: date
            type: string
          - type: 'null'
        pack_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        pack_index:
          anyOf:
          - type: integer
          - type: 'null'
        technique:
          anyOf:
          - type: string
          - type: 'null'
        table_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        ruleset:
          type: string
        rules_version:
          type: integer
        status:
          type: string
          x-extensible-enum:
          - active
          - paused
          - ended
          description: 'So far: `active`, `paused`, `ended`.'
        end_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - completed
            - out_of_points
            - gave_up
            - timed_out
            - out_of_lives
            description: 'So far: `completed`, `out_of_points`, `gave_up`, `timed_out`,
              `out_of_lives`.'
          - type: 'null'
        ranked:
          type: boolean
        unranked_reason:
          anyOf:
          - type: string
            x-extensible-enum:
            - chosen_puzzle
            - seen_before
            - too_fast
            - table
            - late
            - staff
            - early
            - offline
            - assisted
            - implausible
            description: 'So far: `chosen_puzzle`, `seen_before`, `too_fast`, `table`,
              `late`, `staff`, `early`, `offline`, `assisted`, `implausible`.'
          - type: 'null'
        version:
          type: integer
        score:
          type: integer
        speed_bonus:
          type: integer
        flawless:
          type: boolean
        free:
          additionalProperties:
            type: integer
          type: object
        faster_than:
          anyOf:
          - type: integer
          - type: 'null'
        elapsed_ms:
          type: integer
        as_of:
          format: date-time
          type: string
        clock_runs:
          type: boolean
        created_at:
          format: date-time
          type: string
        started_at:
          format: date-time
          type: string
        ended_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        level:
          type: integer
        board:
          $ref: '#/components/schemas/Board'
        levels:
          items:
            $ref: '#/components/schemas/GameLevel'
          type: array
        events_url:
          type: string
        user_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
      required:
      - id
      - mode
      - variant
      - offline
      - stocked_by
      - date
      - pack_id
      - pack_index
      - technique
      - table_id
      - ruleset
      - rules_version
      - status
      - end_reason
      - ranked
      - unranked_reason
      - version
      - score
      - speed_bonus
      - flawless
      - free
      - faster_than
      - elapsed_ms
      - as_of
      - clock_runs
      - created_at
      - started_at
      - ended_at
      - level
      - board
      - levels
      - events_url
      - user_id
      title: UserGame
      type: object
    UserMerged:
      description: A guest has signed in, and is now part of the account `user_id`.
      properties:
        user_id:
          format: uuid
          type: string
        guest_id:
          format: uuid
          type: string
      required:
      - user_id
      - guest_id
      title: UserMerged
      type: object
    UserMergedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/UserMerged'
      required:
      - type
      - timestamp
      - data
      title: UserMergedEvent
      type: object
    UserModeration:
      properties:
        ranked:
          anyOf:
          - type: boolean
          - type: 'null'
          description: Whether their results stand on the leaderboards.
        banned:
          anyOf:
          - type: boolean
          - type: 'null'
          description: A ban takes those off too, and answers their requests with
            403 `account_banned`.
        username:
          anyOf:
          - type: string
          - type: 'null'
          description: The player cannot change it afterwards, unless you lift `name_locked`.
        name_locked:
          anyOf:
          - type: boolean
          - type: 'null'
      title: UserModeration
      type: object
    UserProfile:
      properties:
        id:
          format: uuid
          type: string
        username:
          type: string
        is_guest:
          type: boolean
        has_password:
          type: boolean
        email:
          anyOf:
          - type: string
          - type: 'null'
        time_zone:
          type: string
        is_staff:
          type: boolean
        ranked:
          type: boolean
        created_at:
          format: date-time
          type: string
        banned:
          type: boolean
        name_locked:
          type: boolean
      required:
      - id
      - username
      - is_guest
      - has_password
      - email
      - time_zone
      - is_staff
      - ranked
      - created_at
      - banned
      - name_locked
      title: UserProfile
      type: object
    Variant:
      description: A kind of Sudoku. `text` says its rules, and `size` how many digits
        it has.
      properties:
        variant:
          type: string
        name:
          type: string
        text:
          type: string
        size:
          type: integer
        levels:
          items:
            type: integer
          type: array
      required:
      - variant
      - name
      - text
      - size
      - levels
      title: Variant
      type: object
    VariantNotAcceptedProblem:
      type: object
      description: This is a kind of Sudoku that the request's `variant` does not
        name.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: variant_not_accepted
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    VariantPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Variant'
          type: array
      required:
      - next
      - previous
      - results
      title: VariantPage
      type: object
    VersionConflictProblem:
      type: object
      description: The game has moved on since `base_version`. Nothing new was applied;
        `results` are for moves logged before.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: version_conflict
        detail:
          type: string
        results:
          items:
            $ref: '#/components/schemas/MoveResult'
          type: array
        game:
          $ref: '#/components/schemas/Game'
      required:
      - type
      - title
      - status
      - code
      - detail
      - results
      - game
    Wallet:
      description: |-
        How many of each item the player has. An item that has run out stays listed, with 0.

        `unlimited` says until when an item has no limit, and `free` how many free uses are left today, by rule set and use.
      properties:
        items:
          additionalProperties:
            type: integer
          type: object
        unlimited:
          additionalProperties:
            format: date-time
            type: string
          type: object
        free:
          additionalProperties:
            additionalProperties:
              type: integer
            type: object
          type: object
      required:
      - items
      - unlimited
      - free
      title: Wallet
      type: object
    WalletChanged:
      description: |-
        A grant, a spend or a merge has changed a balance by `amount`. A merge has no `entry_id`.

        A grant that makes the item unlimited, or ends that, has the `amount` 0.
      properties:
        user_id:
          format: uuid
          type: string
        item:
          type: string
        amount:
          type: integer
        balance:
          type: integer
        unlimited_until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        entry_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
      required:
      - user_id
      - item
      - amount
      - balance
      - unlimited_until
      - entry_id
      title: WalletChanged
      type: object
    WalletChangedEvent:
      properties:
        type:
          type: string
        timestamp:
          format: date-time
          type: string
        data:
          $ref: '#/components/schemas/WalletChanged'
      required:
      - type
      - timestamp
      - data
      title: WalletChangedEvent
      type: object
    WalletEntry:
      description: |-
        A grant, whose `id` is the one that the studio gave it; or a `use`, with its `game_id` and `move_id`.

        `amount` is what the balance changed by: 0 for a grant with an `until`, and for a use that was `paid_by` a free use
        or an unlimited item. A free use of the day returns at its `until`.
      properties:
        id:
          format: uuid
          type: string
        item:
          type: string
        amount:
          type: integer
        reason:
          anyOf:
          - type: string
          - type: 'null'
        game_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        move_id:
          anyOf:
          - format: uuid
            type: string
          - type: 'null'
        use:
          anyOf:
          - type: string
          - type: 'null'
        paid_by:
          anyOf:
          - type: string
          - type: 'null'
        until:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        source:
          anyOf:
          - type: string
          - type: 'null'
        issued_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
      required:
      - id
      - item
      - amount
      - reason
      - game_id
      - move_id
      - use
      - paid_by
      - until
      - source
      - issued_at
      - created_at
      title: WalletEntry
      type: object
    WalletEntryPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/WalletEntry'
          type: array
      required:
      - next
      - previous
      - results
      title: WalletEntryPage
      type: object
    Webhook:
      description: '`delivered_at` is when its receiver last took an event.'
      properties:
        id:
          format: uuid
          type: string
        url:
          type: string
        events:
          items:
            type: string
          type: array
        enabled:
          type: boolean
        disabled_reason:
          anyOf:
          - type: string
          - type: 'null'
        created_at:
          format: date-time
          type: string
        delivered_at:
          anyOf:
          - format: date-time
            type: string
          - type: 'null'
      required:
      - id
      - url
      - events
      - enabled
      - disabled_reason
      - created_at
      - delivered_at
      title: Webhook
      type: object
    WebhookChange:
      properties:
        url:
          anyOf:
          - maxLength: 2000
            minLength: 1
            type: string
          - type: 'null'
        events:
          anyOf:
          - description: Any of game.started, game.ended, pack.closed, table.ended,
              user.created, user.changed, user.merged, user.deleted, wallet.changed,
              job.ended, invitation.created, report.created.
            items:
              type: string
            maxItems: 50
            minItems: 1
            type: array
          - type: 'null'
        enabled:
          anyOf:
          - type: boolean
          - type: 'null'
      title: WebhookChange
      type: object
    WebhookDisabledProblem:
      type: object
      description: This webhook is disabled. Enable it first.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: webhook_disabled
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    WebhookPage:
      properties:
        next:
          anyOf:
          - type: string
          - type: 'null'
        previous:
          anyOf:
          - type: string
          - type: 'null'
        results:
          items:
            $ref: '#/components/schemas/Webhook'
          type: array
      required:
      - next
      - previous
      - results
      title: WebhookPage
      type: object
    WithdrawnPuzzle:
      properties:
        id:
          format: uuid
          type: string
        level:
          type: integer
        givens:
          type: string
        status:
          type: string
          x-extensible-enum:
          - withdrawn
          description: 'So far: `withdrawn`.'
      required:
      - id
      - level
      - givens
      - status
      title: WithdrawnPuzzle
      type: object
    WrongGameProblem:
      type: object
      description: Actions are for dominoes. A race is played through `/games/{my_game_id}/moves`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: wrong_game
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    WrongLevelProblem:
      type: object
      description: The game is at another level.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: wrong_level
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
    WrongPhaseProblem:
      type: object
      description: Phase `roll` takes a `roll`, and phase `place` takes a `place`
        or an `end_roll`.
      properties:
        type:
          type: string
        title:
          type: string
        status:
          type: integer
          minimum: 409
          maximum: 409
        code:
          type: string
          const: wrong_phase
        detail:
          type: string
      required:
      - type
      - title
      - status
      - code
      - detail
  securitySchemes:
    bearerAuth:
      type: http
      scheme: bearer
    eventsKey:
      type: apiKey
      in: query
      name: key
      description: Part of `events_url`.
  responses:
    AccountBanned:
      description: '`account_banned`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/AccountBannedProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                account_banned: '#/components/schemas/AccountBannedProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    AccountBannedOrForbidden:
      description: '`account_banned`, `forbidden`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/AccountBannedProblem'
            - $ref: '#/components/schemas/ForbiddenProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                account_banned: '#/components/schemas/AccountBannedProblem'
                forbidden: '#/components/schemas/ForbiddenProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    AccountBannedOrNotHost:
      description: '`account_banned`, `not_host`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/AccountBannedProblem'
            - $ref: '#/components/schemas/NotHostProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                account_banned: '#/components/schemas/AccountBannedProblem'
                not_host: '#/components/schemas/NotHostProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    AccountBannedOrReauthenticationRequired:
      description: '`account_banned`, `reauthentication_required`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/AccountBannedProblem'
            - $ref: '#/components/schemas/ReauthenticationRequiredProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                account_banned: '#/components/schemas/AccountBannedProblem'
                reauthentication_required: '#/components/schemas/ReauthenticationRequiredProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    AccountBannedOrRemovedFromTable:
      description: '`account_banned`, `removed_from_table`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/AccountBannedProblem'
            - $ref: '#/components/schemas/RemovedFromTableProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                account_banned: '#/components/schemas/AccountBannedProblem'
                removed_from_table: '#/components/schemas/RemovedFromTableProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    DataConflictOrTooManyKeys:
      description: '`version_conflict`, `too_many_keys`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/DataConflictProblem'
            - $ref: '#/components/schemas/TooManyKeysProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                version_conflict: '#/components/schemas/DataConflictProblem'
                too_many_keys: '#/components/schemas/TooManyKeysProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    IdReused:
      description: '`id_reused`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/IdReusedProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                id_reused: '#/components/schemas/IdReusedProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    Invalid:
      description: '`invalid`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/InvalidProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                invalid: '#/components/schemas/InvalidProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    LastWayIn:
      description: '`last_way_in`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/LastWayInProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                last_way_in: '#/components/schemas/LastWayInProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    NotAuthenticated:
      description: '`not_authenticated`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/NotAuthenticatedProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                not_authenticated: '#/components/schemas/NotAuthenticatedProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    NotFound:
      description: '`not_found`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/NotFoundProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                not_found: '#/components/schemas/NotFoundProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    RateLimited:
      description: '`rate_limited`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/RateLimitedProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                rate_limited: '#/components/schemas/RateLimitedProblem'
                unlisted: '#/components/schemas/UnknownProblem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    RateLimitedOrTooManyStreams:
      description: '`rate_limited`, `too_many_streams`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/RateLimitedProblem'
            - $ref: '#/components/schemas/TooManyStreamsProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                rate_limited: '#/components/schemas/RateLimitedProblem'
                too_many_streams: '#/components/schemas/TooManyStreamsProblem'
                unlisted: '#/components/schemas/UnknownProblem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    TableFullOrTableStarted:
      description: '`table_full`, `table_started`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/TableFullProblem'
            - $ref: '#/components/schemas/TableStartedProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                table_full: '#/components/schemas/TableFullProblem'
                table_started: '#/components/schemas/TableStartedProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    TooLarge:
      description: '`too_large`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/TooLargeProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                too_large: '#/components/schemas/TooLargeProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    Unavailable:
      description: '`unavailable`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/UnavailableProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                unavailable: '#/components/schemas/UnavailableProblem'
                unlisted: '#/components/schemas/UnknownProblem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    UnavailableOrPoolEmpty:
      description: '`unavailable`, `pool_empty`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/UnavailableProblem'
            - $ref: '#/components/schemas/PoolEmptyProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                unavailable: '#/components/schemas/UnavailableProblem'
                pool_empty: '#/components/schemas/PoolEmptyProblem'
                unlisted: '#/components/schemas/UnknownProblem'
      headers:
        Retry-After:
          description: Seconds to wait.
          schema:
            type: integer
    UnsupportedMediaType:
      description: '`unsupported_media_type`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/UnsupportedMediaTypeProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                unsupported_media_type: '#/components/schemas/UnsupportedMediaTypeProblem'
                unlisted: '#/components/schemas/UnknownProblem'
    WebhookDisabled:
      description: '`webhook_disabled`'
      content:
        application/problem+json:
          schema:
            allOf:
            - $ref: '#/components/schemas/Problem'
            oneOf:
            - $ref: '#/components/schemas/WebhookDisabledProblem'
            - $ref: '#/components/schemas/UnknownProblem'
            discriminator:
              propertyName: code
              mapping:
                webhook_disabled: '#/components/schemas/WebhookDisabledProblem'
                unlisted: '#/components/schemas/UnknownProblem'
servers:
- url: /
  description: The server that this document comes from.
webhooks:
  game.started:
    post:
      operationId: onGameStarted
      summary: A person's game of Sudoku has been created, at a table too. An `offline`
        one may be played later, or never.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameStartedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  game.ended:
    post:
      operationId: onGameEnded
      summary: A person's game of Sudoku has ended, at a table too. `level` is the
        last that it reached.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/GameEndedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  pack.closed:
    post:
      operationId: onPackClosed
      summary: A pack's `closes_at` has passed, so no further result reaches its leaderboard.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/PackClosedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  table.ended:
    post:
      operationId: onTableEnded
      summary: A table has ended, whether it was played or closed before its start.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/TableEndedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  user.created:
    post:
      operationId: onUserCreated
      summary: There is a new guest or account. A guest who registers is no new user.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserCreatedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  user.changed:
    post:
      operationId: onUserChanged
      summary: A user has registered, has another name or address, or was banned,
        unranked or restored.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserChangedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  user.merged:
    post:
      operationId: onUserMerged
      summary: A guest has signed in, and is now part of the account `user_id`.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserMergedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  user.deleted:
    post:
      operationId: onUserDeleted
      summary: A player has deleted their account, or an unused guest has been removed.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/UserDeletedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  wallet.changed:
    post:
      operationId: onWalletChanged
      summary: "A grant, a spend or a merge has changed a balance by `amount`. A merge
        has no `entry_id`.\n\n    A grant that makes the item unlimited, or ends that,
        has the `amount` 0.\n    "
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/WalletChangedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  job.ended:
    post:
      operationId: onJobEnded
      summary: An order or an import is done, has failed or was cancelled.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/JobEndedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  invitation.created:
    post:
      operationId: onInvitationCreated
      summary: A friend has invited `user_id` to a table, which they can join by its
        `code`.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/InvitationCreatedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
  report.created:
    post:
      operationId: onReportCreated
      summary: A player has reported `user_id`.
      tags:
      - webhooks
      security: []
      parameters:
      - name: webhook-id
        in: header
        required: true
        description: The same for every attempt at this delivery.
        schema:
          type: string
      - name: webhook-timestamp
        in: header
        required: true
        description: When this attempt was made, in seconds since 1970.
        schema:
          type: string
      - name: webhook-signature
        in: header
        required: true
        description: For each secret, `v1,` and the HMAC-SHA256 of `id.timestamp.body`,
          with spaces between.
        schema:
          type: string
      requestBody:
        required: true
        content:
          application/json:
            schema:
              $ref: '#/components/schemas/ReportCreatedEvent'
      responses:
        '200':
          description: Any 2xx takes the event. 410 disables the webhook.
