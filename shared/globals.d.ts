/** The one host function that the engines use. Node and Chromium both have it. */
declare function structuredClone<Value>(value: Value): Value;
