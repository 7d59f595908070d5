// The shapes of the rows that say what a framework, a library or an SDK gives and takes.
import type { Place, Places, SdkCall } from '../../senders/sdk.ts';
import type { OperationName } from '../follow/operations/index.ts';
import type { StepName } from '../follow/steps.ts';
import type { Form, HeaderStyle, UrlPart } from '../follow/values.ts';
import type { Language, Snippet } from '../reading.ts';

export type { Place };

/** What a member of the request gives. */
export type Gives =
  | {
      gives: 'body';
      form?: Form;
      /** What the framework has done to it. */
      steps?: StepName[];
      /**
       * How it reads the stream. `takes` leaves nothing for a later read, and `once` also makes a later read throw.
       * `keeps` needs the stream unread, and then keeps the bytes.
       */
      stream?: 'takes' | 'once' | 'keeps';
      isAsync?: boolean;
      /** It parses a form, and does not touch a body of another type. */
      isForm?: boolean;
      isEmptyForForms?: boolean;
      /** The argument that takes the result, for a method that does not return it. */
      into?: number;
      /** What to call it in "… reads the body's stream to its end", where that needs a word more. */
      reader?: string;
      /** With any argument it may give text, so its form is not known. */
      mayBeText?: boolean;
      /** For a marked parameter: types that may hold the raw body, besides strings and bytes. */
      looseTypes?: string[];
      /** For a marked parameter: the steps where its type is a string or bytes. */
      rawSteps?: StepName[];
    }
  /** A fresh one starts again each time that it is asked for. */
  | { gives: 'stream'; steps?: StepName[]; isFresh?: boolean }
  /** One header if it is given a name, and otherwise all of them. */
  | {
      gives: 'header';
      style: HeaderStyle;
      /** The style of the whole collection, where that differs. */
      allStyle?: HeaderStyle;
      /** For a mark: the keywords that give the header's name. An empty one is the first argument. */
      namedBy?: string[];
      /** For a mark: without a name, the parameter's own is used. */
      ownName?: boolean;
      isRequired?: boolean;
    }
  | { gives: 'url'; part: UrlPart }
  | { gives: 'method' }
  /** The request itself, or its part at `path`. A copy has a stream of its own. */
  | { gives: 'request' | 'copy'; path?: string }
  /** Lets the stream be read again. */
  | { gives: 'buffering' };

export interface Framework {
  id: string;
  name: string;
  language: Language;
  /** Any of these terms shows this framework. Within a language, the first row that is shown wins. */
  signs: string[];
  /** What code calls the request. */
  names: string[];
  /** What a parameter gives, by how its type ends. */
  types?: Record<string, Gives>;
  /** What a parameter gives, by its decorator, annotation or attribute. */
  marks?: Record<string, Gives>;
  /** The marks of routes in which a parameter of a class's type gets the parsed body. */
  bindsBodyOn?: string[];
  /** Functions that take the request first. */
  handlers?: string[];
  /** Members that code reaches by their bare name. */
  globals?: string[];
  /** By their path from the request. A method ends in `()`. */
  members: Record<string, Gives>;
  /**
   * Set where the stream is read before the code gets it. `if-whole` is for a framework in which a line that was left
   * out of the paste could turn that off.
   */
  readsFirst?: 'always' | 'if-whole';
  /** Where the host has kept the raw body, as a sentence that takes the place of `rawBody`. */
  keepsBytes?: string;
  /** Rows that replace those above, where the code has one of the terms in `when` and none of those in `unless`. */
  variants?: ({ when: string[]; unless?: string[] } & Partial<
    Pick<Framework, 'members' | 'marks' | 'types' | 'readsFirst' | 'keepsBytes'>
  >)[];
  /** The methods that mount routes and middleware. */
  mounts?: {
    routes: string[];
    middleware?: string;
    coversEveryHandler?: boolean;
    /** A function with one of these names or marks is middleware, wherever it is mounted. */
    methods?: string[];
    /** They are called by their bare names. */
    isBare?: boolean;
    /** A handler's parameters are told by their types, and the first need not be the request. */
    isTyped?: boolean;
  };
  /** How to get the raw body: a sentence, and the lines that do it. */
  rawBody: Snippet & { how: string /** What code writes for the snippet's `request`. */; request?: string };
}

/** What a function or a method of a library does. The operations in `follow/operations/` say what each role means. */
export interface Row {
  does: OperationName;
  of?: Places;
  with?: Places;
  and?: Places;
  key?: Places;
  hash?: Places;
  message?: Places;
  /** The variable that takes the result, for a function that does not return it. */
  into?: Place;
  /** A fixed setting of the operation, such as an encoding. */
  as?: string | number;
  /** For a comparison that gives a number: the one that means equal. */
  gives?: number;
  /** For a comparison: it takes two arrays of bytes for equal only if they are the same object. */
  isShallow?: boolean;
  form?: Form;
  isAsync?: boolean;
  /** With more arguments than this, the call does something else. */
  takesAtMost?: number;
}

/**
 * Keys are names separated by spaces. `.name` is a method of any object. Any other name matches the end of a
 * call's dotted path.
 */
export type Library = Record<string, Row>;

export interface Sdk extends SdkCall {
  /** A scheme's id. */
  sender: string;
}
