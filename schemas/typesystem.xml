<?xml version="1.0" encoding="UTF-8"?>
<!-- The types of XMI output. A feature is filled from the JSON field of the same name. -->
<typeSystemDescription xmlns="http://uima.apache.org/resourceSpecifier">
  <types>
    <typeDescription>
      <name>hybrid_ie.Document</name>
      <description>A whole document.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>id</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>status</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>warnings</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.StandIn</name>
      <description>A character that XML forbids was here: `original` is its code point.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>original</name><rangeTypeName>uima.cas.Integer</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Span</name>
      <description>A labelled span of the result.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>label</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>confidence</name><rangeTypeName>uima.cas.Double</rangeTypeName></featureDescription>
        <featureDescription><name>sources</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
        <featureDescription><name>kind</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>doubts</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Quote</name>
      <description>Words that an event or a voter refers to.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Fact</name>
      <description>Words, and what they say in a standard form.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>value</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Voter</name>
      <description>One person or group. The stance is on the event's action, not on its subject.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>stance</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>count</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>reason</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>casting</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>
        <featureDescription><name>inferred</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>
        <featureDescription><name>ground</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>person</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>person_id</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>archive_id</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>party</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>expanded</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Event</name>
      <description>One vote. It covers the word that records it.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>kind</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>subject</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>matter</name><rangeTypeName>hybrid_ie.Fact</rangeTypeName></featureDescription>
        <featureDescription><name>action</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>outcome</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>outcome_inferred</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>
        <featureDescription><name>carried</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>counting</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>counts</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>secret</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>
        <featureDescription><name>casting_vote</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>follow_on</name><rangeTypeName>uima.cas.Boolean</rangeTypeName></featureDescription>
        <featureDescription><name>body</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>voters</name><rangeTypeName>uima.cas.FSArray</rangeTypeName><elementType>hybrid_ie.Voter</elementType></featureDescription>
        <featureDescription><name>evidence</name><rangeTypeName>hybrid_ie.Quote</rangeTypeName></featureDescription>
        <featureDescription><name>page</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>confidence</name><rangeTypeName>uima.cas.Double</rangeTypeName></featureDescription>
        <featureDescription><name>review</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
        <featureDescription><name>incomplete</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
        <featureDescription><name>meeting</name><rangeTypeName>uima.cas.Integer</rangeTypeName></featureDescription>
        <featureDescription><name>checked</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Part</name>
      <description>A span as a rule of merging was given it.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>label</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>sources</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
    <typeDescription>
      <name>hybrid_ie.Finding</name>
      <description>A merge, an overlap or a conflict.</description>
      <supertypeName>uima.tcas.Annotation</supertypeName>
      <features>
        <featureDescription><name>kind</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>case</name><rangeTypeName>uima.cas.String</rangeTypeName></featureDescription>
        <featureDescription><name>parts</name><rangeTypeName>uima.cas.FSArray</rangeTypeName><elementType>hybrid_ie.Part</elementType></featureDescription>
        <featureDescription><name>kept</name><rangeTypeName>uima.cas.StringArray</rangeTypeName></featureDescription>
      </features>
    </typeDescription>
  </types>
</typeSystemDescription>
